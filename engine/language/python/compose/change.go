package compose

import (
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/session/operators"
)

func (d *draft) change(h, other handle, g Gesture) handle {
	if n := d.node(h); g.Operator != n.Operator() {
		d.replaceOperator(h, other, g)
	} else if CountOrColumns(n.Main().Operator) {
		d.setCountAndColumns(n, g.Args)
	} else {
		for i, link := range n.Editable() {
			for _, param := range link.Operator.Params {
				if text, mentioned := g.Args[ArgumentKey(n.Main().Operator, link.Operator, param)]; mentioned {
					d.setArgument(d.node(h).Editable()[i], param, checked(param, text))
				}
			}
		}
		if len(n.Inputs) == 2 && other != nobody && other != d.handle(d.node(h).Inputs[1].Node) {
			d.rewire(h, 1, other)
		}
	}
	if g.Name != "" {
		d.rename(h, g.Name)
	}
	return h
}

func (d *draft) replaceOperator(h, other handle, g Gesture) {
	n := d.node(h)
	call, second := mustFind(n.On, g.Operator), ""
	if Yields(call.Main) != n.Yields {
		refuse("{{.operator}} gives another kind of result than {{.otherOperator}}, so it cannot take its place", "operator", g.Operator, "otherOperator", n.Operator())
	}
	d.nameInputs(h, 1)
	if call.Combines() {
		d.mustMatch(n.On, other)
		second = d.variableFor(h, other)
	}
	// The first dot stays, for it is the node's handle.
	d.apply(d.replacing(d.node(h).Span(), call.write(g.Args, second)[1:]))
}

// setCountAndColumns writes both anew, since each one's place depends on the other.
func (d *draft) setCountAndColumns(n *Node, changed map[string]string) {
	link, args := n.Main(), d.Args(n)
	maps.Copy(args, changed)
	if maps.Equal(args, d.Args(n)) {
		return
	}
	span := syntax.Span{From: link.Call.Parens.From + 1, To: link.Call.Parens.To - 1}
	if present := link.Call.Args; len(present) > 0 {
		span.From, span.To = present[0].From, present[len(present)-1].To
	}
	d.apply(d.replacing(span, Call{Main: link.Operator}.arguments(link.Operator, args)))
}

func (d *draft) setArgument(link Link, param operators.Param, text string) {
	span, given := link.value(param)
	args := link.Call.Args
	switch {
	case given && text == d.text(span), !given && text == "":
	case given && text != "":
		d.apply(d.replacing(span, text))
	case given:
		d.apply(d.droppingArgument(link, param)...)
	case len(args) == 0:
		d.apply(d.inserting(link.Call.Parens.From+1, argument(param, text, param != link.Operator.Params[0] || readsBetterByName(param))))
	case param.Stars == 1 && args[0].Name != nil:
		d.apply(d.inserting(args[0].From, text+", "))
	default:
		last := args[len(args)-1]
		byName := last.Name != nil || last.Stars > 0 || slices.Index(link.Operator.Params, param) != len(args) || readsBetterByName(param)
		d.apply(d.inserting(last.To, ", "+argument(param, text, byName)))
	}
}

// droppingArgument takes an argument out, and names those that counted on its position.
func (d *draft) droppingArgument(link Link, param operators.Param) []edit {
	args, dropped := link.Call.Args, link.Arguments(param.Name)
	first, last := slices.Index(args, dropped[0]), slices.Index(args, dropped[len(dropped)-1])
	removal := edit{from: link.Call.Parens.From + 1, to: link.Call.Parens.To - 1}
	if last+1 < len(args) {
		removal = edit{from: args[first].From, to: args[last+1].From}
	} else if first > 0 {
		removal = edit{from: args[first-1].To, to: args[last].To}
	}
	edits := []edit{removal}
	for i := last + 1; i < min(len(args), len(link.Operator.Params)); i++ {
		if args[i].Name == nil && args[i].Stars == 0 {
			edits = append(edits, d.inserting(args[i].From, link.Operator.Params[i].Name+"="))
		}
	}
	return edits
}

func (d *draft) rewire(h handle, input int, other handle) {
	d.mustMatch(inputClass(d.node(h)), other)
	d.nameInput(h, input)
	name := d.variableFor(h, other)
	d.apply(d.replacing(d.node(h).Inputs[input].Expr, name))
}

func (d *draft) rename(h handle, name string) {
	if name = strings.TrimSpace(name); name == "" {
		refuse("type a name")
	}
	variable := d.name(h, name)
	if variable.Name.ID == name {
		return
	}
	name = d.newName(name, "")
	var edits []edit
	for _, binding := range d.Bindings(variable.Name.ID) {
		if binding.Scope != variable.Scope {
			continue
		}
		for _, mention := range append([]*syntax.Name{binding.Name}, binding.Uses...) {
			// The target of += is both a use and an assignment.
			if !slices.ContainsFunc(edits, func(e edit) bool { return e.from == mention.From }) {
				edits = append(edits, d.replacing(mention, name))
			}
		}
	}
	d.apply(edits...)
}

func (d *draft) toggleCache(h handle) {
	n := d.node(h)
	switch {
	case n.Yields == "":
		refuse("{{.operator}} makes no RDD or DataFrame to cache", "operator", n.Operator())
	case n.Cached():
		d.unmark(h, mark.caches)
	default:
		d.apply(d.inserting(n.Expr.Extent().To, ".cache()"))
	}
}

// unmark takes out those of a node's marks that pass a test.
func (d *draft) unmark(h handle, test func(mark) bool) {
	for {
		marks := d.node(h).Marks
		i := slices.IndexFunc(marks, test)
		if i < 0 {
			return
		}
		d.unlink(marks[i].Statement, marks[i].Attribute.Dot, marks[i].end())
	}
}
