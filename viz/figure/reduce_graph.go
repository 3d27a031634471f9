package figure

import (
	"slices"

	"shufflescope/viz/wording"
)

// dotted draws each record as a dot in its key's colour.
func (f Figure) dotted() Figure {
	hides := wording.HidesColumns
	if slices.ContainsFunc(f.Nodes, func(n Node) bool { return n.Kind == Records || n.Kind == Driver }) {
		hides = wording.HidesRecords
	} else if slices.ContainsFunc(f.Nodes, func(n Node) bool { return n.Kind != Operator }) {
		hides = wording.HidesSizes
	}
	f = f.copied(hides)
	f.Dotted = true
	for i := range f.Nodes {
		n := &f.Nodes[i]
		n.Folds, n.Outcome = false, nil
		if n.Kind == Operator {
			n.Lines = nil
		}
	}
	return f
}

// stacked makes one node of each chain in which every partition only feeds its like.
// The earlier nodes keep their names, above the last one's partitions.
func (f Figure) stacked() Figure {
	hides := f.Hides
	f = f.copied(wording.HidesChains)
	for _, n := range slices.Clone(f.Nodes) {
		n = *f.node(n.ID)
		_, out := f.linksOf(n.ID)
		if len(out) != 1 || n.Needed {
			continue
		}
		link := f.Links[out[0]]
		next := f.node(link.To)
		if in, _ := f.linksOf(next.ID); len(in) != 1 || !continues(n, link, *next) {
			continue
		}
		next.Above = append(slices.Clone(n.Above), Node{ID: n.ID, Glide: n.Glide, Title: n.Title})
		next.Cells = slices.Clone(next.Cells)
		for i, cell := range n.Cells {
			next.Cells[i].Holds = append(slices.Clone(cell.Holds), cell.ID)
		}
		f.absorb(next, n)
	}
	if !slices.ContainsFunc(f.Nodes, func(n Node) bool { return len(n.Above) > 0 }) {
		f.Hides = hides
	}
	return f
}

func continues(n Node, link Link, next Node) bool {
	return n.Box == next.Box && n.Kind == next.Kind && n.Accent == next.Accent && n.Repeated == next.Repeated &&
		link.Kind != Shuffle && len(n.Cells) == len(next.Cells) &&
		!slices.ContainsFunc(link.Edges, func(e Edge) bool { return e.From != e.To })
}

// withoutSubtitles leaves each node its name alone.
func (f Figure) withoutSubtitles() Figure {
	f = f.copied(wording.HidesSubtitles)
	for i := range f.Nodes {
		f.Nodes[i].Subtitle = ""
	}
	return f
}

const roundsID = "rounds"

// withoutRounds keeps a loop's first and last round, and draws those between as one node.
func (f Figure) withoutRounds() Figure {
	first := slices.IndexFunc(f.Nodes, func(n Node) bool { return n.Repeated })
	if first < 0 {
		return f
	}
	f = f.copied(wording.HidesRounds)
	f.Nodes = slices.Insert(f.Nodes, first, Node{ID: roundsID, Glide: roundsID, Kind: Operator, Box: f.Nodes[first].Box, Title: f.Rounds, Folds: true})
	for _, n := range slices.Backward(slices.Clone(f.Nodes)) {
		_, out := f.linksOf(n.ID)
		// What stood in a round's stage only to feed it, such as a cached RDD, goes with it.
		feedsOnly := len(out) > 0 && f.boxIsEmptied(n.Box) && !slices.ContainsFunc(out, func(i int) bool { return f.Links[i].To != roundsID })
		if n.ID == roundsID || !n.Repeated && !feedsOnly {
			continue
		}
		rounds := f.node(roundsID)
		if rounds.Box != n.Box {
			rounds.Box = ""
		}
		for _, cell := range n.Cells {
			rounds.Holds = append(append(rounds.Holds, cell.ID), cell.Holds...)
		}
		if n.Box != "" && f.boxIsEmptied(n.Box) && !slices.Contains(rounds.Holds, n.Box) {
			rounds.Holds = append(rounds.Holds, n.Box)
		}
		f.absorb(rounds, n)
	}
	seen := map[[2]string]bool{}
	f.Links = slices.DeleteFunc(f.Links, func(k Link) bool {
		ends := [2]string{k.From, k.To}
		again := seen[ends]
		seen[ends] = true
		return again && (k.From == roundsID || k.To == roundsID)
	})
	for i, k := range f.Links {
		if k.From == roundsID || k.To == roundsID {
			f.Links[i].Edges, f.Links[i].Label = nil, ""
		}
	}
	return f
}

// boxIsEmptied is whether only repeated nodes lead out of a box.
func (f Figure) boxIsEmptied(box string) bool {
	return !slices.ContainsFunc(f.Nodes, func(n Node) bool {
		if n.Box != box || n.Repeated || n.Kind == Operator {
			return false
		}
		_, out := f.linksOf(n.ID)
		return len(out) == 0 || slices.ContainsFunc(out, func(i int) bool {
			return f.Links[i].To != roundsID && f.node(f.Links[i].To).Box != box
		})
	})
}
