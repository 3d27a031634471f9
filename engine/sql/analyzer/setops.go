package analyzer

import (
	"slices"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// SetOperation combines two plans whose columns match by position; op's own Left and Right are not read.
func (a *Analyzer) SetOperation(op *ast.SetOperation, left, right logical.Plan) logical.Plan {
	defer op.Blame()
	left, right = widened(op, left, a.apartFrom(left, right), a.rules())
	switch {
	case op.Operator == "UNION" && op.All:
		return union(op.At, left, right)
	case op.Operator == "UNION":
		both := union(op.At, left, right)
		return Deduplicate(op.At, both, both.Output())
	case op.All:
		return withDuplicates(op, left, right)
	}
	join := &logical.Join{Origin: origin(op.At), Type: logical.LeftSemi, Left: left, Right: right}
	if op.Operator == "EXCEPT" {
		join.Type = logical.LeftAnti
	}
	for i, column := range left.Output() {
		join.Condition = expr.And(join.Condition, functions.Build("<=>", column, right.Output()[i]))
	}
	return Deduplicate(op.At, join, left.Output())
}

func union(at ast.At, left, right logical.Plan) logical.Plan {
	inputs := []logical.Plan{left}
	if earlier, ok := left.(*logical.Union); ok {
		inputs = slices.Clone(earlier.Inputs)
	}
	return &logical.Union{Origin: origin(at), Inputs: append(inputs, right)}
}

func widened(op *ast.SetOperation, left, right logical.Plan, rules *expr.Semantics) (logical.Plan, logical.Plan) {
	first, second := left.Output(), right.Output()
	if len(first) != len(second) {
		panic(ast.Invalid("NUM_COLUMNS_MISMATCH", "%s needs the same number of columns on both sides, but they have [%s] and [%s].", op.Operator, listed(first), listed(second)).
			WithHint("Select the same columns, or use unionByName with allowMissingColumns."))
	}
	common := make([]*types.Type, len(first))
	for i := range common {
		common[i] = first[i].DataType
		if common[i].Same(second[i].DataType) {
			continue
		}
		common[i] = rules.Wider(first[i].DataType, second[i].DataType)
		if common[i] == nil {
			panic(ast.Invalid("INCOMPATIBLE_COLUMN_TYPE", "%s matches columns by position, and column %d is %s on one side and %s on the other.",
				op.Operator, i+1, first[i].DataType.SQL(), second[i].DataType.SQL()).WithHint("Reorder the columns, or use unionByName."))
		}
	}
	widen := func(p logical.Plan) logical.Plan {
		columns, changed := expr.AsNamed(p.Output()), false
		for i, column := range p.Output() {
			if !column.DataType.Same(common[i]) {
				columns[i], changed = expr.NewAlias(cast.Implicit(column, common[i], rules), column.Name), true
			}
		}
		if changed {
			return project(op.At, p, columns)
		}
		return p
	}
	return widen(left), widen(right)
}

// withDuplicates is EXCEPT ALL and INTERSECT ALL: it counts each row on both sides, and repeats it as often as is left.
func withDuplicates(op *ast.SetOperation, left, right logical.Plan) logical.Plan {
	tagged := func(p logical.Plan, tags ...expr.Expr) logical.Plan {
		columns := value.Mapped(tags, func(tag expr.Expr) expr.Named { return expr.NewAlias(tag, "vcol") })
		return project(op.At, p, append(columns, expr.AsNamed(p.Output())...))
	}
	var both logical.Plan
	var times expr.Expr
	if op.Operator == "EXCEPT" {
		both = union(op.At, tagged(left, expr.NewLiteral(int64(1), types.Long)), tagged(right, expr.NewLiteral(int64(-1), types.Long)))
		times = functions.Build("sum", both.Output()[0])
	} else {
		yes, no := expr.Bool(true), expr.NewLiteral(nil, types.Boolean)
		both = union(op.At, tagged(left, yes, no), tagged(right, no, yes))
		times = functions.Build("least", functions.Build("count", both.Output()[0]), functions.Build("count", both.Output()[1]))
	}
	keys := both.Output()[len(both.Output())-len(left.Output()):]
	count := expr.NewAlias(times, "sum")
	counted := &logical.Aggregate{Unary: origin(op.At).Over(both), Keys: expr.List(keys), Columns: append(expr.AsNamed(keys), count)}
	some := filter(op.At, counted, expr.Comparison(count.ToAttribute(), ">", expr.NewLiteral(int64(0), types.Long)))
	copies := &expr.Call{Function: replicateRows, Args: append([]expr.Expr{count.ToAttribute()}, expr.List(keys)...), DataType: types.ArrayOf(types.StructOf(expr.Schema(keys)...), false)}
	repeat := &logical.Generate{Unary: origin(op.At).Over(some), Generator: copies, Generated: expr.NewAttributes(expr.Schema(keys))}
	return project(op.At, repeat, expr.AsNamed(keys))
}

// replicateRows yields its other arguments as many times as its first says.
var replicateRows = &expr.Function{Name: "replicaterows", Compile: expr.Variadic(false, func(args []any) any {
	return slices.Repeat(types.Array{types.Row(slices.Clone(args[1:]))}, int(args[0].(int64)))
})}
