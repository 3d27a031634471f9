package figure

import (
	"cmp"
	"slices"

	"shufflescope/engine/phrase"
)

// mostUprightCells is how many cells of a row have room for their records.
const mostUprightCells = 4

// upright gives each node a row, with its cells side by side, which fits a phone.
func (f Figure) upright() Figure {
	f.Flow, f.OneLine, f.Nodes = Upright, true, f.boxByBox()
	for i := range f.Nodes {
		n := &f.Nodes[i]
		if notes := slices.Concat(n.Badges, n.Lines); len(notes) > 0 && n.Kind != Operator {
			n.Badges, n.Lines = nil, []string{phrase.Items(notes)}
		}
		n.Subtitle = cmp.Or(cmp.Or(n.inner...), n.Subtitle)
		if len(n.Cells) > mostUprightCells {
			n.Kind = Bars
		}
	}
	return f
}

// boxByBox lists the nodes of each box in one stretch, after those of the boxes that feed it.
func (f Figure) boxByBox() (ordered []Node) {
	group := func(n Node) string { return cmp.Or(n.Box, n.ID) }
	seen := map[string]bool{}
	var visit func(n Node)
	visit = func(n Node) {
		if n.ID == "" || seen[group(n)] {
			return
		}
		seen[group(n)] = true
		members := slices.DeleteFunc(slices.Clone(f.Nodes), func(other Node) bool { return group(other) != group(n) })
		for _, member := range members {
			in, _ := f.linksOf(member.ID)
			for _, i := range in {
				visit(*f.node(f.Links[i].From))
			}
		}
		ordered = append(ordered, members...)
	}
	// Starting from the ends puts each action right below what it reads.
	for _, n := range f.Nodes {
		if _, out := f.linksOf(n.ID); len(out) == 0 {
			visit(n)
		}
	}
	return ordered
}
