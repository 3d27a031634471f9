package logical

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

// JoinType is spelled as plans print it.
type JoinType string

// The join types.
const (
	Inner      JoinType = "Inner"
	Cross      JoinType = "Cross"
	LeftOuter  JoinType = "LeftOuter"
	RightOuter JoinType = "RightOuter"
	FullOuter  JoinType = "FullOuter"
	LeftSemi   JoinType = "LeftSemi"
	LeftAnti   JoinType = "LeftAnti"
	// Existence keeps every left row once, and adds whether it has a match.
	// It answers an IN or EXISTS that stands under an OR.
	Existence JoinType = "ExistenceJoin"
)

// Join pairs the rows for which Condition is TRUE. A nil Condition pairs all.
type Join struct {
	Origin
	Type        JoinType
	Condition   expr.Expr
	Left, Right Plan
	// LeftHint and RightHint are empty until the optimizer moves Hints here.
	LeftHint, RightHint JoinStrategy
	// Exists is the column that an Existence join adds.
	Exists *expr.Attribute
	// FromSubquery marks a join that stands for IN or EXISTS. Spark makes those
	// after it has inferred filters, so they imply none. One that is Uncorrelated is itself copied like a filter.
	FromSubquery, Uncorrelated bool
	// FromScalar marks one that stands for a scalar subquery which reads the outer row.
	FromScalar bool
}

func (j *Join) Output() []*expr.Attribute {
	left := j.Left.Output()
	switch j.Type {
	case LeftSemi, LeftAnti:
		return left
	case Existence:
		return append(slices.Clip(left), j.Exists)
	}
	columns := slices.Concat(left, j.Right.Output())
	for i, column := range columns {
		if j.Type == FullOuter || j.Type == LeftOuter && i >= len(left) || j.Type == RightOuter && i < len(left) {
			columns[i] = column.WithNullable(true)
		}
	}
	return columns
}

func (j *Join) String() string {
	text := "Join " + string(j.Type)
	if j.Condition != nil {
		text += ", " + j.Condition.String()
	}
	if j.LeftHint != "" {
		text += ", leftHint=(strategy=" + string(j.LeftHint) + ")"
	}
	if j.RightHint != "" {
		text += ", rightHint=(strategy=" + string(j.RightHint) + ")"
	}
	return text
}

func (j *Join) Children() []Plan          { return []Plan{j.Left, j.Right} }
func (j *Join) setChildren(inputs []Plan) { j.Left, j.Right = inputs[0], inputs[1] }
func (j *Join) mapExpressions(rewrite rewriter) {
	if j.Condition != nil {
		j.Condition = rewrite(j.Condition)
	}
}

// Union yields the rows of all its inputs, whose columns match by position. Its
// columns have the ids of the first input's.
type Union struct {
	Origin
	Inputs []Plan
}

func (u *Union) Output() []*expr.Attribute {
	columns := slices.Clone(u.Inputs[0].Output())
	for _, input := range u.Inputs[1:] {
		for i, other := range input.Output() {
			columns[i] = columns[i].WithNullable(columns[i].CanBeNull || other.CanBeNull)
			if wider := types.Wider(columns[i].DataType, other.DataType); wider != nil {
				columns[i].DataType = wider
			}
		}
	}
	return columns
}

func (u *Union) String() string            { return "Union false, false" }
func (u *Union) Children() []Plan          { return u.Inputs }
func (u *Union) setChildren(inputs []Plan) { u.Inputs = inputs }
