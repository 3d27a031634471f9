package optimizer

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Emptiness says which plans are known to have no rows. Adaptive execution knows more than the optimizer.
type Emptiness struct {
	IsEmpty func(logical.Plan) bool
	// Empty returns a leaf without rows, to stand for a plan.
	Empty func(logical.Plan) logical.Plan
	// StandsAlone is false for an input that only a join can read.
	StandsAlone func(logical.Plan) bool
}

var knownEmptiness = Emptiness{
	IsEmpty: func(p logical.Plan) bool {
		local, ok := p.(*logical.LocalRelation)
		return ok && len(local.Rows) == 0
	},
	Empty: func(p logical.Plan) logical.Plan {
		return &logical.LocalRelation{Origin: *p.Source(), Columns: p.Output()}
	},
	StandsAlone: func(logical.Plan) bool { return true },
}

// Propagate simplifies one operator, if an input of it is empty.
func (e Emptiness) Propagate(p logical.Plan) logical.Plan {
	if !slices.ContainsFunc(p.Children(), e.IsEmpty) {
		return p
	}
	switch p := p.(type) {
	case *logical.Join:
		return e.join(p)
	case *logical.Union:
		return e.union(p)
	case *logical.Aggregate:
		if len(p.Keys) == 0 {
			return p
		}
	case *logical.Expand, *logical.BatchEvalPython:
		return p
	}
	return e.Empty(p)
}

func (e Emptiness) join(j *logical.Join) logical.Plan {
	leftEmpty, rightEmpty := e.IsEmpty(j.Left), e.IsEmpty(j.Right)
	var kept logical.Plan
	switch {
	case j.Type == logical.Existence:
		return j
	case !leftEmpty && (j.Type.KeepsLeft() || j.Type == logical.LeftAnti):
		kept = j.Left
	case !rightEmpty && j.Type.KeepsRight():
		kept = j.Right
	default:
		return e.Empty(j)
	}
	if !e.StandsAlone(kept) {
		return j
	}
	if j.Type == logical.LeftAnti {
		return kept
	}
	columns := expr.AsNamed(j.Output())
	for i, column := range j.Output() {
		if !expr.ReadsOnly(column, kept.Output()) {
			columns[i] = column.DefinedAs(expr.NewLiteral(nil, column.DataType))
		}
	}
	return &logical.Project{Unary: j.Over(kept), Columns: columns}
}

func (e Emptiness) union(u *logical.Union) logical.Plan {
	_, inputs := value.Split(u.Inputs, e.IsEmpty)
	if len(inputs) == 0 {
		return e.Empty(u)
	}
	rest := inputs[0]
	if len(inputs) > 1 {
		rest = logical.WithChildren(u, inputs...)
	}
	if inputs[0] == u.Inputs[0] {
		return rest
	}
	// The union's columns have the ids of the input that is gone.
	columns := expr.AsNamed(u.Output())
	for i, column := range rest.Output() {
		if own := columns[i].ToAttribute(); own.ID != column.ID {
			columns[i] = own.DefinedAs(column)
		}
	}
	// The projection takes the union's ID, by which a re-plan will find the stage above it.
	if len(inputs) > 1 {
		rest = logical.WithID(rest, 0)
	}
	return &logical.Project{Unary: u.Over(rest), Columns: columns}
}

// evaluateLocally has the driver project, filter and limit the rows that it holds. That takes less time than starting
// a job would.
func evaluateLocally(p logical.Plan) logical.Plan {
	children, expressions := p.Children(), logical.Expressions(p)
	if len(children) != 1 || callsPython(expressions...) || needsObjects(expressions...) || expr.Contains[*expr.ScalarSubquery](expressions...) {
		return p
	}
	local, ok := children[0].(*logical.LocalRelation)
	if !ok {
		return p
	}
	var rows []types.Row
	switch p := p.(type) {
	case *logical.Project:
		rows = value.Mapped(local.Rows, expr.CompileRow(p.Columns, local.Columns, &expr.Env{}))
	case *logical.Filter:
		rows = value.Kept(local.Rows, expr.CompileCondition(p.Condition, local.Columns, &expr.Env{}))
	case *logical.Limit:
		rows = local.Rows[:min(p.Count, len(local.Rows))]
	default:
		return p
	}
	return &logical.LocalRelation{Origin: local.Origin, Columns: p.Output(), Rows: rows}
}
