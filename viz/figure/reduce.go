package figure

import (
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/viz/wording"
)

// Reductions are ever smaller ways to draw a figure, for a pane that cannot hold
// it: detail goes before text shrinks. Elements keep their ids, so steps play on each.
func (f Figure) Reductions() []Figure {
	if f.Flow == Downward {
		outline, bare := f.outline(isRemarked), f.outline(isNeeded).withoutSizes()
		return []Figure{f.oneLineEach(), outline, outline.withFewSizes().upright(), bare.upright(), bare.inRows()}
	}
	dots := f.dotted()
	stacked := dots.stacked()
	if f.Rounds == "" {
		return []Figure{dots, stacked, dots.upright(), stacked.withoutSubtitles().upright()}
	}
	folded := stacked.withoutRounds()
	return []Figure{dots, stacked, folded, folded.withoutSubtitles().upright()}
}

// copied returns a figure that can be changed, with a note on what more it hides.
func (f Figure) copied(hides wording.Phrase) Figure {
	f.Nodes, f.Links, f.Hides = slices.Clone(f.Nodes), slices.Clone(f.Links), phrase.Sentences(hides.With(), f.Hides)
	return f
}

func (f Figure) node(id string) *Node {
	if i := slices.IndexFunc(f.Nodes, func(n Node) bool { return n.ID == id }); i >= 0 {
		return &f.Nodes[i]
	}
	return &Node{}
}

// linksOf lists the places of the links that bring data to a node, and of those that take it away.
func (f Figure) linksOf(id string) (in, out []int) {
	for i, k := range f.Links {
		if k.Kind != Pruning && k.To == id {
			in = append(in, i)
		} else if k.Kind != Pruning && k.From == id {
			out = append(out, i)
		}
	}
	return in, out
}

// absorb has a node stand for another, whose links it takes over.
func (f *Figure) absorb(host *Node, other Node) {
	host.Holds = slices.Concat(host.Holds, []string{other.ID}, other.Holds)
	id := host.ID
	for i := range f.Links {
		if f.Links[i].From == other.ID {
			f.Links[i].From = id
		}
		if f.Links[i].To == other.ID {
			f.Links[i].To = id
		}
		if k := f.Links[i]; k.From == k.To {
			host.Holds = append(host.Holds, k.ID)
		}
	}
	f.Links = slices.DeleteFunc(f.Links, func(k Link) bool { return k.From == k.To })
	f.Nodes = slices.DeleteFunc(f.Nodes, func(n Node) bool { return n.ID == other.ID })
}
