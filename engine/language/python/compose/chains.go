package compose

import (
	"slices"
	"strings"

	"shufflescope/engine/language/python/syntax"
)

// gap is what may stand between two links of a chain, comments apart.
const gap = " \t\r\n\\"

func (d *draft) startsLine(offset int) bool { return strings.TrimSpace(d.leading(offset)) == "" }

// linkingBefore puts a link before the one at dot, on a line of its own if that one is.
func (d *draft) linkingBefore(dot int, link string) edit {
	if d.startsLine(dot) {
		above := strings.TrimRight(d.Source[:d.lineStart(dot)], "\r\n")
		if strings.HasSuffix(above, `\`) {
			link += ` \`
		}
		link += d.newline + d.leading(dot)
	}
	return d.inserting(dot, link)
}

// linkingTo puts a link at the end of one of a node's inputs.
func (d *draft) linkingTo(n *Node, input int, link string) edit {
	if expr := n.Inputs[input].Expr; expr != n.Receiver {
		return d.inserting(expr.Extent().To, link)
	}
	return d.linkingBefore(n.Links[0].Attribute.Dot, link)
}

// unlinking takes the links in [dot, end) out of a chain, with their line if they have one.
func (d *draft) unlinking(dot, end int) edit {
	next := len(d.Source) - len(strings.TrimLeft(d.Source[end:], gap))
	previous := len(strings.TrimRight(d.Source[:dot], gap))
	afterComment := slices.ContainsFunc(d.File.Comments, func(c syntax.Span) bool { return c.From < previous && previous <= c.To })
	rest := strings.TrimLeft(d.Source[end:d.lineEnd(end)], " \t")
	switch {
	case d.startsLine(dot) && strings.HasPrefix(d.Source[next:], "."):
		return edit{from: dot, to: next}
	case d.startsLine(dot) && strings.HasPrefix(rest, "#") && afterComment:
		return edit{from: dot, to: next}
	case !afterComment:
		return edit{from: previous, to: end}
	case rest == "":
		return edit{from: d.lineStart(dot), to: d.nextLine(end)}
	}
	return edit{from: dot, to: end}
}

// unlink takes links out, and then their statement if all that is left of it is a name.
func (d *draft) unlink(s *Statement, dot, end int) {
	index := slices.Index(d.Statements, s)
	d.apply(d.unlinking(dot, end))
	if s = d.Statements[index]; s.Locked != "" {
		return
	}
	switch left := s.Stmt.(type) {
	case *syntax.ExprStmt:
		if _, bare := left.Value.(*syntax.Name); bare {
			d.apply(d.removing(s))
		}
	case *syntax.Assign:
		alias, named := left.Targets[0].(*syntax.Name)
		if original, bare := left.Value.(*syntax.Name); bare && named && len(left.Targets) == 1 {
			d.dropAlias(s, alias.ID, original.ID)
		}
	}
}

// dropAlias removes `alias = original` where the two names always mean the same.
func (d *draft) dropAlias(s *Statement, alias, original string) {
	if alias == original {
		d.apply(d.removing(s))
	} else if len(d.Bindings(alias)) == 1 && len(d.Bindings(original)) == 1 {
		edits := []edit{d.removing(s)}
		for _, use := range d.Bindings(alias)[0].Uses {
			edits = append(edits, d.replacing(use, original))
		}
		d.apply(edits...)
	}
}
