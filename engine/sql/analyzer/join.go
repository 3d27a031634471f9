package analyzer

import (
	"cmp"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var joinTypes = map[string]logical.JoinType{
	"inner": logical.Inner, "cross": logical.Cross,
	"outer": logical.FullOuter, "full": logical.FullOuter, "fullouter": logical.FullOuter,
	"left": logical.LeftOuter, "leftouter": logical.LeftOuter, "right": logical.RightOuter, "rightouter": logical.RightOuter,
	"semi": logical.LeftSemi, "leftsemi": logical.LeftSemi, "anti": logical.LeftAnti, "leftanti": logical.LeftAnti,
}

// Join joins two plans as j says; j's own Left and Right are not read.
func (a *Analyzer) Join(j *ast.Join, left, right logical.Plan) logical.Plan {
	defer j.Blame()
	how, ok := joinTypes[strings.ToLower(strings.ReplaceAll(j.How, "_", ""))]
	if !ok {
		panic(ast.Invalid("UNSUPPORTED_JOIN_TYPE", "There is no join type '%s'.", j.How).
			WithHint("The types are inner, left, right, full, cross, left_semi and left_anti."))
	}
	join := &logical.Join{Origin: origin(j.At), Type: how, Left: left, Right: a.apartFrom(left, right)}
	using := j.Using
	for _, column := range left.Output() {
		if j.Natural && a.rules().FieldIndex(expr.Schema(right.Output()), column.Name) >= 0 {
			using = append(using, &ast.Name{At: j.At, Parts: []string{column.Name}})
		}
	}
	if len(using) > 0 {
		return a.joinUsing(j.At, join, using)
	}
	if j.On == nil {
		return join
	}
	pairs := &logical.Join{Type: logical.Inner, Left: join.Left, Right: join.Right}
	s := a.over(pairs)
	s.inJoin = true
	join.Condition = s.condition(a.sidesApart(j.On, join))
	rowByRow("a join's condition", join.Condition)
	return narrowed(j.At, logical.MapChildren(join, func(side logical.Plan) logical.Plan {
		return supplied(side, expr.References(join.Condition))
	}), join.Output())
}

// sidesApart reads df.id == df.id in a self-join as one column from each side, as Spark does.
func (a *Analyzer) sidesApart(condition ast.Expr, join *logical.Join) ast.Expr {
	call, ok := condition.(*ast.Call)
	if !ok {
		return condition
	}
	changed := *call
	changed.Args = value.Mapped(call.Args, func(arg ast.Expr) ast.Expr { return a.sidesApart(arg, join) })
	if (call.Name == "=" || call.Name == "<=>") && len(call.Args) == 2 {
		first, _ := call.Args[0].(*ast.Bound)
		second, _ := call.Args[1].(*ast.Bound)
		if first != nil && second != nil && first.Column.ID == second.Column.ID {
			name := &ast.Name{At: call.At, Parts: []string{first.Column.Name}}
			changed.Args = Columns(call.At, []*expr.Attribute{a.joinKey(join.Left, name, "left"), a.joinKey(join.Right, name, "right")})
		}
		// Where a DataFrame is joined straight to itself, df.id == 1 may be either side's.
		_, firstIsConstant := call.Args[0].(*ast.Literal)
		_, secondIsConstant := call.Args[1].(*ast.Literal)
		if column := cmp.Or(first, second); column != nil && (firstIsConstant || secondIsConstant) && a.originals[join.Right] == join.Left {
			changed.Args[slices.Index(call.Args, ast.Expr(column))] = Column(call.At, column.Column)
		}
	}
	return &changed
}

func (a *Analyzer) joinKey(side logical.Plan, name *ast.Name, which string) *expr.Attribute {
	defer name.Blame()
	columns := side.Output()
	if key, ok := findIn(columns, name.Parts, a.rules()).(*expr.Attribute); ok {
		return columns[expr.IndexOf(columns, key.ID)]
	}
	hint := cmp.Or(phrase.DidYouMean(name.Parts[0], types.FieldNames(expr.Schema(columns))), phrase.Say("If the two sides name the key differently, give a condition such as a.x == b.y."))
	panic(ast.Invalid("UNRESOLVED_USING_COLUMN_FOR_JOIN", "The %s side of the join has no column %s. Its columns are [%s].", which, quoted(name.Parts...), listed(columns)).WithWordedHint(hint))
}

// joinUsing joins on equal names, and yields each key once, before the other columns.
func (a *Analyzer) joinUsing(at ast.At, join *logical.Join, names []*ast.Name) logical.Plan {
	var keys []expr.Named
	rest := join.Output()
	take := func(key *expr.Attribute) *expr.Attribute {
		if i := expr.IndexOf(rest, key.ID); i >= 0 {
			key, rest = rest[i], slices.Delete(slices.Clone(rest), i, i+1)
		}
		return key
	}
	for _, name := range names {
		left, right := a.joinKey(join.Left, name, "left"), a.joinKey(join.Right, name, "right")
		join.Condition = expr.And(join.Condition, functions.BuildUnder(a.rules(), "=", left, right))
		left, right = take(left), take(right)
		switch join.Type {
		case logical.RightOuter:
			keys = append(keys, right)
		case logical.FullOuter:
			keys = append(keys, expr.NewAlias(functions.BuildUnder(a.rules(), "coalesce", left, right), left.Name))
		default:
			keys = append(keys, left)
		}
	}
	result := project(at, join, append(keys, expr.AsNamed(rest)...))
	a.hiding[result] = true
	return result
}
