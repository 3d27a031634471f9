package compose

import (
	"slices"
	"strings"

	"shufflescope/engine/language/python/syntax"
)

// draft is a program in the middle of a gesture.
type draft struct {
	*Outline
	// tags has a different number for each byte, which follows it through edits.
	tags    []handle
	lastTag handle
	newline string
}

// handle finds a node again after edits. It is the tag of the dot before its operator.
type handle int32

const nobody handle = 0

func newDraft(read *Outline) *draft {
	d := &draft{Outline: read, newline: "\n"}
	if strings.Contains(read.Source, "\r\n") {
		d.newline = "\r\n"
	}
	d.tags = d.fresh(read.Source).tags
	return d
}

// piece is text with its tags.
type piece struct {
	text string
	tags []handle
}

func (d *draft) fresh(text string) piece {
	tags := make([]handle, len(text))
	for i := range tags {
		d.lastTag++
		tags[i] = d.lastTag
	}
	return piece{text, tags}
}

// cut returns part of the draft, for an edit that moves it.
func (d *draft) cut(from, to int) piece { return piece{d.Source[from:to], d.tags[from:to]} }

func join(pieces ...piece) (whole piece) {
	var text strings.Builder
	for _, p := range pieces {
		text.WriteString(p.text)
		whole.tags = append(whole.tags, p.tags...)
	}
	whole.text = text.String()
	return whole
}

// edit replaces the bytes [from, to).
type edit struct {
	from, to int
	with     piece
}

func (d *draft) replacing(node syntax.Node, text string) edit {
	return edit{node.Extent().From, node.Extent().To, d.fresh(text)}
}

func (d *draft) inserting(at int, text string) edit { return edit{at, at, d.fresh(text)} }

func sorted(edits []edit) []edit {
	slices.SortStableFunc(edits, func(a, b edit) int { return a.from - b.from })
	return edits
}

// apply makes edits that do not overlap. Every node and statement from before is then stale.
func (d *draft) apply(edits ...edit) {
	var pieces []piece
	at := 0
	for _, e := range sorted(edits) {
		pieces = append(pieces, d.cut(at, e.from), e.with)
		at = e.to
	}
	whole := join(append(pieces, d.cut(at, len(d.Source)))...)
	read, err := ReadOutline(whole.text)
	if err != nil {
		refuse("that would not be valid Python ({{.cause}})", "cause", err)
	}
	d.Outline, d.tags = read, whole.tags
}

// create makes an edit that writes a node, and returns the first node in its new text.
func (d *draft) create(e edit) handle {
	first := e.with.tags[0]
	d.apply(e)
	for _, n := range d.Nodes {
		if d.handle(n) >= first {
			return d.handle(n)
		}
	}
	refuse("the operator does not fit there")
	return nobody
}

func (d *draft) handle(n *Node) handle {
	if n == nil {
		return nobody
	}
	return d.tags[n.Links[0].Attribute.Dot]
}

func (d *draft) handleOf(id int) handle {
	if id < 0 || id >= len(d.Nodes) {
		refuse("the program has changed, and that node is gone")
	}
	return d.handle(d.Nodes[id])
}

func (d *draft) node(h handle) *Node {
	i := slices.IndexFunc(d.Nodes, func(n *Node) bool { return d.handle(n) == h })
	if i < 0 {
		refuse("choose the node to use")
	}
	return d.Nodes[i]
}

func (d *draft) mustBeEditable(h handle) *Node {
	n := d.node(h)
	if n.Locked != "" {
		refuse("{{.label}} can only be edited in the code, on line {{.line}}: {{.locked}}", "label", n.Label(), "line", n.Span().Line, "locked", n.Locked)
	}
	return n
}

func (d *draft) text(node syntax.Node) string { return node.Extent().Text(d.Source) }

func contains(outer, inner syntax.Node) bool {
	return outer.Extent().From <= inner.Extent().From && inner.Extent().To <= outer.Extent().To
}
