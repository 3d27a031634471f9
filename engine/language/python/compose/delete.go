package compose

import (
	"slices"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/value"
)

func (d *draft) delete(h handle) {
	// If a node gives what it reads, its readers can read its first input instead. Any other takes them with it.
	if n := d.node(h); n.Yields == n.On {
		d.bypass(h)
		return
	}
	doomed := append([]handle{h}, value.Mapped(d.descendants(d.node(h)), d.handle)...)
	for _, h := range slices.Backward(doomed) {
		d.drop(h)
	}
}

func (d *draft) detach(h handle, firstInput int) *Node {
	d.mustBeEditable(h)
	d.unmark(h, func(mark) bool { return true })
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
	d.apply(d.dropping(n, n.Statement)...)
}

// dropping removes a statement of n's, and those that only show or rename what it assigns.
func (d *draft) dropping(n *Node, s *Statement) []edit {
	edits := []edit{d.removing(s)}
	removable := false
	switch statement := s.Stmt.(type) {
	case *syntax.ExprStmt:
		removable = true
	case *syntax.Assign:
		_, renames := statement.Value.(*syntax.Name)
		if removable = renames || s == n.Statement; removable {
			for _, user := range d.users(statement) {
				edits = append(edits, d.dropping(n, user)...)
			}
		}
	}
	if !removable || s.Locked != "" || slices.ContainsFunc(d.Nodes, func(other *Node) bool { return other != n && other.Statement == s }) {
		refuse("line {{.line}} still needs {{.label}}: change that line in the code first", "line", s.Extent().Line, "label", n.Label())
	}
	return slices.CompactFunc(sorted(edits), func(a, b edit) bool { return a.from == b.from })
}

// users returns the statements that use what an assignment assigns.
func (d *draft) users(assignment *syntax.Assign) (users []*Statement) {
	for _, name := range syntax.All[*syntax.Name](assignment) {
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
func (d *draft) statementAt(offset int) *Statement {
	for _, s := range slices.Backward(d.Statements) {
		if s.Extent().From <= offset && offset < s.Extent().To {
			return s
		}
	}
	return nil
}
