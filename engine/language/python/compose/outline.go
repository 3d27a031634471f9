package compose

import (
	"slices"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/phrase"
	"shufflescope/engine/session/operators"
)

// Outline is a parsed program with its graph.
type Outline struct {
	Source string
	File   *syntax.File
	// Nodes are in the order that Python evaluates them, so inputs come first.
	Nodes []*Node
	// Statements are all statements, nested ones too, in the order of the text.
	Statements []*Statement
	bindings   map[string][]*Binding
}

// Node is one operator: a call, or a few that belong together, as groupBy(…).agg(…) do.
type Node struct {
	// ID is the node's index in Nodes.
	ID    int
	Links []Link
	// Receiver is the expression before the first link's dot.
	Receiver syntax.Expr
	// On is the class of that expression. Yields is RDD or DataFrame, or "" for an action.
	On, Yields operators.Receiver
	Inputs     []Input
	// Readers are the nodes that have it as an input.
	Readers []*Node
	// Expr covers the receiver, the links and any marks that follow them at once.
	Expr syntax.Expr
	// Marks are the calls of cache, persist and their like on it.
	Marks     []mark
	Statement *Statement
	// Variable is the first variable that holds it, or nil.
	Variable *Binding
	// Locked says why the node cannot be edited, or is "".
	Locked phrase.Phrase
}

// Link is .name(arguments) in a chain. Call is nil for a property.
type Link struct {
	Operator  operators.Operator
	Attribute *syntax.Attribute
	Call      *syntax.Call
	// countless marks a call that leaves its count out; see [CountOrColumns].
	countless bool
}

// Input is an expression that brings a node its data. Node is nil if the text does not tell which.
type Input struct {
	Node *Node
	Expr syntax.Expr
}

// mark is a call that returns its receiver.
type mark struct {
	Link
	Statement *Statement
}

// Statement is a statement with its place among the others.
type Statement struct {
	syntax.Stmt
	// Parent is the compound statement that holds it, or nil.
	Parent *Statement
	// Block is the statement and its siblings.
	Block *[]*Statement
	// Locked says why nothing can be put before or after it, or is "".
	Locked phrase.Phrase
}

// Binding is one assignment to a variable.
type Binding struct {
	Name *syntax.Name
	// Statement makes the assignment. Scope is the text in which the variable exists.
	Statement *Statement
	Scope     syntax.Span
	Uses      []*syntax.Name
	held      held
	from      int
}

// node returns the node that the variable holds, or nil.
func (b *Binding) node() *Node {
	if b == nil || len(b.held.open) > 0 {
		return nil
	}
	return b.held.node
}

// end is the offset after the link.
func (l Link) end() int {
	if l.Call != nil {
		return l.Call.To
	}
	return l.Attribute.To
}

// Main is the link that gives the node its name: the last of a reader or a writer, else the first.
func (n *Node) Main() Link {
	if n.Links[0].Call == nil {
		return n.Links[len(n.Links)-1]
	}
	return n.Links[0]
}

// Operator is the main link's name.
func (n *Node) Operator() string { return n.Main().Operator.Name }

// Span runs from the first link's name to the end of the last link.
func (n *Node) Span() syntax.Span {
	span := n.Links[0].Attribute.Name.Span
	span.To = n.Links[len(n.Links)-1].end()
	return span
}

// Label is the node's variable, or else its operator.
func (n *Node) Label() string {
	if n.Variable != nil {
		return n.Variable.Name.ID
	}
	return n.Operator()
}

// caches reports whether the mark is cache or persist.
func (m mark) caches() bool { return m.Operator.Name == "cache" || m.Operator.Name == "persist" }

// Cached reports whether the program marks the node for caching.
func (n *Node) Cached() bool { return slices.ContainsFunc(n.Marks, mark.caches) }

// descendants returns the nodes that need n, directly or not, in the order of Nodes.
func (o *Outline) descendants(n *Node) []*Node {
	needs := map[*Node]bool{n: true}
	var found []*Node
	for _, later := range o.Nodes[n.ID+1:] {
		if slices.ContainsFunc(later.Inputs, func(input Input) bool { return needs[input.Node] }) {
			needs[later] = true
			found = append(found, later)
		}
	}
	return found
}

// BindingAt returns the assignment that gives a name its value at an offset, or nil.
func (o *Outline) BindingAt(name string, offset int) *Binding {
	for _, binding := range slices.Backward(o.bindings[name]) {
		if binding.from <= offset && binding.Scope.From <= offset && offset <= binding.Scope.To {
			return binding
		}
	}
	return nil
}

// Bindings returns every assignment to a name.
func (o *Outline) Bindings(name string) []*Binding { return o.bindings[name] }

// Entry returns an expression for the SparkContext or the SparkSession at an offset.
func (o *Outline) Entry(class operators.Receiver, offset int) string {
	holder := func(class operators.Receiver) (found *Binding) {
		for name := range o.bindings {
			b := o.BindingAt(name, offset)
			if b != nil && b.held.class == class && (found == nil || b.Name.From > found.Name.From) {
				found = b
			}
		}
		return found
	}
	session := holder(operators.SparkSession)
	switch own := holder(class); {
	case own != nil:
		return own.Name.ID
	case class == operators.SparkSession:
		return "spark"
	case session != nil:
		return session.Name.ID + ".sparkContext"
	}
	return "sc"
}

// opening returns the last statement that makes a SparkContext or a SparkSession, or nil.
func (o *Outline) opening() (last *Statement) {
	for _, bindings := range o.bindings {
		for _, b := range bindings {
			opens := b.held.class == operators.SparkContext || b.held.class == operators.SparkSession
			if _, assigns := b.Statement.Stmt.(*syntax.Assign); opens && assigns && (last == nil || b.Statement.Extent().From > last.Extent().From) {
				last = b.Statement
			}
		}
	}
	return last
}
