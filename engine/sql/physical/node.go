// Package physical holds physical plans: how a query's rows are computed, and
// where they are at each step. Package planner makes them, and package exec runs them.
//
//	node.go         [Node], and walking and comparing plans
//	leaves.go       scans
//	buckets.go      scans of bucketed tables
//	operators.go    operators with one input, and unions
//	aggregate.go    the phases of an aggregate
//	join.go         joins
//	exchange.go     exchanges, and the query stages and reads that they become
//	shufflesizes.go a finished shuffle as the driver sees it, and what each task reads of it
//	partitioning.go where rows are, and where an operator needs them
//	properties.go   the partitioning and order that each operator yields and requires
package physical

import (
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strings"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Node is an operator with its inputs. Like a logical plan, it is never changed.
type Node struct {
	Op       Operator
	Children []*Node
	Output   []*expr.Attribute

	// ID names the node in the trace.
	ID   string
	Span trace.Span
	// Link is the ID of the logical operator that it carries out, or 0 for an exchange or sort that was added later.
	Link     int
	Estimate trace.Estimate
}

// Operator is what a Node does.
type Operator interface {
	// Line is its line in explain(). Every expression that it evaluates goes through spell.
	Line(spell Speller) string
}

// Speller prints an expression.
type Speller func(expr.Expr) string

// Spelled prints each expression of a list.
func Spelled[T expr.Expr](spell Speller, list []T) []string {
	return value.Mapped(list, func(e T) string { return spell(e) })
}

func commas[T expr.Expr](spell Speller, list []T) string {
	return strings.Join(Spelled(spell, list), ", ")
}

func bracket[T expr.Expr](spell Speller, list []T) string { return "[" + commas(spell, list) + "]" }

func tight[T expr.Expr](spell Speller, list []T) string {
	return "[" + strings.Join(Spelled(spell, list), ",") + "]"
}

// ifAny is a further list on an operator's line, which Spark leaves out if it is empty.
func ifAny[T expr.Expr](separator string, spell Speller, list []T) string {
	if len(list) == 0 {
		return ""
	}
	return separator + bracket(spell, list)
}

// Plain is the Speller of explain().
func Plain(e expr.Expr) string {
	return expr.ReplaceEach(e, func(s *expr.ScalarSubquery) expr.Expr {
		return &expr.Attribute{Name: "Subquery subquery", DataType: s.Type()}
	}).String()
}

// Name is the operator's class in Spark, without Exec.
func (n *Node) Name() string {
	if named, ok := n.Op.(interface{ Name() string }); ok {
		return named.Name()
	}
	return reflect.TypeOf(n.Op).Elem().Name()
}

// As returns the node's operator if it is a T, and otherwise nil.
func As[T any](n *Node) *T {
	op, _ := any(n.Op).(*T)
	return op
}

// Child is the only input.
func (n *Node) Child() *Node { return n.Children[0] }

// Over returns a copy of the node with other inputs.
func (n *Node) Over(children ...*Node) *Node {
	changed := *n
	changed.Children = children
	return &changed
}

// With returns a copy of the node with another operator.
func (n *Node) With(op Operator) *Node {
	changed := *n
	changed.Op = op
	return &changed
}

// Under returns a new node that passes this one's rows on, and is named after it.
func (n *Node) Under(op Operator, suffix string, span trace.Span) *Node {
	return &Node{Op: op, Children: []*Node{n}, Output: n.Output, ID: n.ID + "-" + suffix, Span: span, Estimate: n.Estimate}
}

// MapChildren returns the node over rewritten inputs, or itself if none changed.
func (n *Node) MapChildren(rewrite func(*Node) *Node) *Node {
	children := value.Mapped(n.Children, rewrite)
	if slices.Equal(children, n.Children) {
		return n
	}
	return n.Over(children...)
}

// TransformUp applies rule to every node, inputs first. A query stage is a leaf.
func (n *Node) TransformUp(rule func(*Node) *Node) *Node {
	return rule(n.MapChildren(func(child *Node) *Node { return child.TransformUp(rule) }))
}

// All yields every node, parents first. A query stage is a leaf.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(false, yield) }
}

// Find returns the first of All that passes a test, or nil.
func (n *Node) Find(holds func(*Node) bool) *Node {
	for below := range n.All() {
		if holds(below) {
			return below
		}
	}
	return nil
}

// Deep is All, and goes on into the query stages and the broadcasts that run for pruning.
func (n *Node) Deep() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(true, yield) }
}

func (n *Node) walk(deep bool, yield func(*Node) bool) bool {
	if stage := As[Stage](n); deep && stage != nil {
		return yield(n) && stage.Plan.walk(deep, yield)
	}
	if reused := As[ReusedExchange](n); deep && reused != nil && reused.ForPruning {
		return yield(n) && reused.Of.walk(deep, yield)
	}
	return yield(n) && !slices.ContainsFunc(n.Children, func(child *Node) bool { return !child.walk(deep, yield) })
}

// Expressions lists all that the operator evaluates.
func (n *Node) Expressions() (all []expr.Expr) {
	n.Op.Line(func(e expr.Expr) string {
		all = append(all, e)
		return ""
	})
	return all
}

// Fingerprint is equal for two plans that yield the same rows in the same places, whatever their columns are called.
func (n *Node) Fingerprint() string {
	switch op := n.Op.(type) {
	case *Stage:
		return op.Fingerprint
	case *ReusedExchange:
		return op.Of.Fingerprint()
	}
	var text strings.Builder
	var input []*expr.Attribute
	for _, child := range n.Children {
		input = append(input, child.Output...)
		fmt.Fprintf(&text, "(%s)", child.Fingerprint())
	}
	if leaf, ok := n.Op.(interface{ Source() logical.Plan }); ok {
		input = leaf.Source().Output()
		text.WriteString(logical.Fingerprint(leaf.Source()))
	}
	if aggregate := As[Aggregate](n); aggregate != nil {
		input = append(input, aggregate.Intermediate()...)
	}
	text.WriteString(n.Op.Line(func(e expr.Expr) string {
		if !expr.Deterministic(e) {
			text.WriteString(n.ID)
		}
		fmt.Fprintf(&text, "%s;", logical.Positional(e, input))
		return ""
	}))
	return text.String()
}
