package logical

import (
	"fmt"
	"iter"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

// MapObjects runs a function of the program's on a typed Dataset. It stands for three of Spark's
// operators: DeserializeToObject, the one that it is named after, and SerializeFromObject.
type MapObjects struct {
	Unary
	*ObjectFunction
	// Inputs are the columns that make an object, which the optimizer cannot see into. Keys are set for MapGroups.
	Inputs, Keys []expr.Expr
	Columns      []*expr.Attribute
}

// ObjectFunction is what a MapObjects runs.
type ObjectFunction struct {
	// Operator is MapElements, MapPartitions or MapGroups.
	Operator string
	// Serial tells it from the query's other functions.
	Serial expr.ID
	// Open is called once a task. It returns the function from some Inputs, with their Keys if they are a group, to rows of Columns.
	Open func(env *expr.Env) func(key types.Row, rows iter.Seq[types.Row]) iter.Seq[types.Row]
}

// Name is the operator's name in Spark.
func (m *MapObjects) Name() string { return m.Operator }

func (m *MapObjects) Output() []*expr.Attribute { return m.Columns }
func (m *MapObjects) String() string {
	return m.Spell(bracket(m.Keys), bracket(m.Inputs), bracket(m.Columns))
}

// Spell puts the operator's line together.
func (m *MapObjects) Spell(keys, inputs, columns string) string {
	if m.Keys != nil {
		inputs = keys + ", " + inputs
	}
	return fmt.Sprintf("%s function#%d, %s, %s", m.Operator, m.Serial, inputs, columns)
}

func (m *MapObjects) mapExpressions(rewrite rewriter) {
	m.Inputs = mapEach(m.Inputs, rewrite)
	if m.Keys != nil {
		m.Keys = mapEach(m.Keys, rewrite)
	}
}
