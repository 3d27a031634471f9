package compose

import (
	"slices"
	"strconv"

	"shufflescope/engine/session/operators"
)

func (d *draft) source(g Gesture) handle {
	call := mustFind(operators.Receiver(g.On), g.Operator)
	last := d.opening()
	if i := slices.IndexFunc(d.Nodes, func(n *Node) bool { return n.Locked == "" }); i >= 0 {
		last = d.Nodes[i].Statement
	}
	at := len(d.Source)
	if last != nil && last.Locked == "" {
		last = d.lastWith(last, isNamedOrWritten)
		at = last.Extent().To
	} else {
		last = nil
	}
	expression := d.Entry(operators.Receiver(g.On), at) + call.write(g.Args, "")
	return d.create(d.after(last, d.statement(call.Main, expression, g.Name)))
}

// isNamedOrWritten reports whether later statements can build on n: by its
// variable, or by the table or view that it makes.
func isNamedOrWritten(n *Node) bool {
	return n.Variable != nil || n.Main().Operator.Receiver == operators.DataFrameWriter ||
		n.On == operators.DataFrame && n.Main().Operator.Kind == operators.Helper
}

func (d *draft) add(input, other handle, g Gesture) handle {
	d.holder(input)
	call := mustFind(d.node(input).Yields, g.Operator)
	inputs := []handle{input}
	if call.Combines() {
		d.mustMatch(d.node(input).Yields, other)
		d.holder(other)
		inputs = append(inputs, other)
	}
	// The statement goes below the others of its kind, unless an input's name means something else by then.
	last := func() *Statement {
		ready := d.holder(input)
		if second := d.holder(inputs[len(inputs)-1]); second.Extent().To > ready.Extent().To {
			ready = second
		}
		below := d.lastWith(ready, func(n *Node) bool { return Yields(call.Main) == "" || n.Variable != nil })
		for _, h := range inputs {
			if n := d.node(h); d.BindingAt(n.Variable.Name.ID, below.Extent().To).node() != n {
				return ready
			}
		}
		return below
	}
	place := func() int { return last().Extent().To }
	receiver, second := d.variableAt(input, place), ""
	if call.Combines() {
		second = d.variableAt(other, place)
	}
	return d.create(d.after(last(), d.statement(call.Main, receiver+call.write(g.Args, second), g.Name)))
}

func (d *draft) mustMatch(class operators.Receiver, h handle) {
	if n := d.node(h); n.Yields != class {
		refuse("{{.label}} is no {{.class}}, so it does not fit there", "label", n.Label(), "class", class)
	}
}

// inputClass is the class of the data that a node reads.
func inputClass(n *Node) operators.Receiver {
	if n.On == operators.SparkContext {
		return operators.RDD
	}
	return n.On
}

func (d *draft) insert(reader, other handle, g Gesture) handle {
	class := inputClass(d.node(reader))
	call, second := mustFind(class, g.Operator), ""
	if Yields(call.Main) != class {
		refuse("{{.operator}} does not give a new {{.class}}, so it cannot go between two nodes", "operator", g.Operator, "class", class)
	}
	if call.Combines() {
		d.mustMatch(class, other)
		second = d.variableFor(reader, other)
	}
	return d.create(d.linkingTo(d.node(reader), g.Input, call.write(g.Args, second)))
}

func (d *draft) duplicate(h handle) handle {
	d.nameInputs(h, 0)
	n := d.node(h)
	expression := d.enclosed(d.fresh(d.text(n.Receiver))).text
	for _, link := range n.Links {
		expression += "." + d.Source[link.Attribute.Name.From:link.end()]
	}
	statement := d.statement(n.Main().Operator, expression, "")
	if n.Variable != nil && len(d.Bindings(n.Variable.Name.ID)) > 1 {
		return d.create(d.before(n.Statement, d.fresh(statement)))
	}
	return d.create(d.after(n.Statement, statement))
}

// hint gives the right side of a DataFrame join a strategy hint, or takes it away.
func (d *draft) hint(join handle, strategy string) {
	n := d.node(join)
	if len(n.Inputs) != 2 {
		refuse("only a join takes a hint")
	}
	args := map[string]string{"name": strconv.Quote(strategy)}
	switch hint := Hint(n); {
	case hint == nil && strategy != "":
		d.insert(join, nobody, Gesture{Input: 1, Operator: "hint", Args: args})
	case hint != nil && strategy != "":
		d.change(d.handle(hint), nobody, Gesture{Operator: "hint", Args: args})
	case hint != nil:
		d.delete(d.handle(hint))
	}
}

// Hint returns the hint that is written inside a join's right side, or nil.
func Hint(join *Node) *Node {
	if len(join.Inputs) == 2 {
		if right := join.Inputs[1]; right.Node != nil && right.Node.Operator() == "hint" && right.Node.Expr == right.Expr {
			return right.Node
		}
	}
	return nil
}
