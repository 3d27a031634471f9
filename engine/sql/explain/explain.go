// Package explain prints plans as DataFrame.explain does, without the ids of
// expressions, exchanges and generated code.
//
//	explain.go    the modes
//	tree.go       drawing a tree
//	logical.go    logical plans, and their estimates
//	written.go    the parsed plan
//	physical.go   physical plans, and their query stages
//	pruning.go    the plans that fetch the keys for dynamic pruning
//	formatted.go  the numbered outline, and each operator's details
package explain

import (
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/value"
)

// Plans is one query at each step of its planning.
type Plans struct {
	Conf                *conf.Conf
	Analyzed, Optimized logical.Plan
	// Written may be nil.
	Written *Written
	// Current differs from Initial once an Adaptive query has begun, and is Final once it has ended.
	Initial, Current *physical.Node
	Adaptive, Final  bool
	// Subqueries has the plans of the scalar subqueries, by their ids.
	Subqueries map[expr.ID]*Plans
}

// Text is what explain(mode) prints, but for the line break that print adds.
func Text(mode string, p *Plans) string {
	const physicalTitle = "== Physical Plan ==\n"
	switch strings.ToLower(mode) {
	case "simple":
		return physicalTitle + p.physicalTree(false).String() + "\n"
	case "extended":
		schema := value.Mapped(p.Analyzed.Output(), func(column *expr.Attribute) string { return column.Name + ": " + column.DataType.String() })
		return "== Parsed Logical Plan ==\n" + p.parsedTree().String() +
			"\n== Analyzed Logical Plan ==\n" + strings.Join(schema, ", ") + "\n" + p.analyzedTree().String() +
			"\n== Optimized Logical Plan ==\n" + p.optimizedTree(nil).String() +
			"\n" + physicalTitle + p.physicalTree(true).String()
	case "cost":
		return "== Optimized Logical Plan ==\n" + p.optimizedTree(stats.NewEstimator(p.Conf)).String() +
			"\n" + physicalTitle + p.physicalTree(true).String() + "\n"
	case "formatted":
		return physicalTitle + formatted(p.physicalTree(false))
	case "codegen":
		panic(value.Unsupported(`Shufflescope does not support explain("codegen")`).WithHint(`Shufflescope generates no Java code. Try explain("formatted").`))
	}
	panic(value.Errorf("IllegalArgumentException", "Unknown explain mode: %s.", mode).
		WithHint("The modes are simple, extended, cost and formatted."))
}

// subqueriesIn returns the plans of the subqueries in some expressions.
func (p *Plans) subqueriesIn(expressions []expr.Expr) (found []*Plans) {
	for subquery := range expr.Find[*expr.ScalarSubquery](expressions...) {
		if plans := p.Subqueries[subquery.ID]; plans != nil {
			found = append(found, plans)
		}
	}
	return found
}
