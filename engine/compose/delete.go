package compose

import (
	"slices"

	"shufflescope/engine/compose/outline"
	"shufflescope/engine/python/syntax"
)

// Casualties returns the other nodes that deleting n takes with it. There are
// none if n's readers can read its first input instead.
func Casualties(o *outline.Outline, n *outline.Node) []*outline.Node {
	if n.Yields == n.On {
		return nil
	}
	return o.Descendants(n)
}

func (d *draft) delete(h handle) {
	if n := d.node(h); n.Yields == n.On {
		d.bypass(h)
		return
	}
	doomed := []handle{h}
	for _, n := range Casualties(d.Outline, d.node(h)) {
		doomed = append(doomed, d.handle(n))
	}
	for _, h := range slices.Backward(doomed) {
		d.drop(h)
	}
}

func (d *draft) detach(h handle, firstInput int) *outline.Node {
	d.mustBeEditable(h)
	d.unmark(h, func(outline.Mark) bool { return true })
	d.nameInputs(h, firstInput)
	return d.node(h)
}

func (d *draft) bypass(h handle) {
	n := d.detach(h, 1)
	d.unlink(n.Statement, n.Links[0].Attribute.Dot, n.Span().To)
}

// drop removes the statement of a node that no other node reads.
func (d *draft) drop(h handle) {
	n := d.detach(h, 0)
	needed := func(line int) {
		refuse("line %d still needs %s: change that line in the code first", line, n.Label())
	}
	s := n.Statement
	if slices.ContainsFunc(d.Nodes, func(other *outline.Node) bool { return other != n && other.Statement == s }) {
		needed(s.Extent().Line)
	}
	edits := []edit{d.removing(s)}
	switch statement := s.Stmt.(type) {
	case *syntax.ExprStmt:
	case *syntax.Assign:
		// A statement that only shows the variable goes with it.
		for _, user := range d.users(statement) {
			_, shows := user.Stmt.(*syntax.ExprStmt)
			if !shows || user.Locked != "" || slices.ContainsFunc(d.Nodes, func(other *outline.Node) bool { return other.Statement == user }) {
				needed(user.Extent().Line)
			}
			edits = append(edits, d.removing(user))
		}
	default:
		needed(s.Extent().Line)
	}
	d.apply(edits...)
}

// users returns the statements that use what an assignment assigns.
func (d *draft) users(assignment *syntax.Assign) (users []*outline.Statement) {
	for _, name := range namesIn(assignment) {
		for _, binding := range d.Bindings(name.ID) {
			if binding.Name != name || !contains(binding.Scope, assignment) {
				continue
			}
			for _, use := range binding.Uses {
				if user := d.statementAt(use.From); !slices.Contains(users, user) {
					users = append(users, user)
				}
			}
		}
	}
	return users
}

// statementAt returns the innermost statement around an offset, or nil.
func (d *draft) statementAt(offset int) *outline.Statement {
	for _, s := range slices.Backward(d.Statements) {
		if s.Extent().From <= offset && offset < s.Extent().To {
			return s
		}
	}
	return nil
}
