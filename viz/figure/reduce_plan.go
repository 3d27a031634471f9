package figure

import (
	"cmp"
	"slices"

	"shufflescope/viz/wording"
)

// oneLineEach sets each operator of a plan on one line, and keeps the sizes that enter a decision.
func (f Figure) oneLineEach() Figure {
	f = f.copied(wording.HidesSomeSizes)
	f.OneLine = true
	for i, k := range f.Links {
		if from, to := f.node(k.From), f.node(k.To); !from.Needed && (!to.Needed || to.Accent != "") {
			f.Links[i].Label, f.Links[i].Outcome = "", ""
		}
	}
	return f
}

func isNeeded(n Node) bool { return n.Needed }

func isRemarked(n Node) bool { return n.Needed || len(n.Lines) > 0 }

// outline folds each operator that is not kept into the one that feeds it.
// That one's link then tells what leaves them both.
func (f Figure) outline(kept func(Node) bool) Figure {
	f = f.copied(wording.HidesOperators)
	for _, n := range slices.Clone(f.Nodes) {
		in, out := f.linksOf(n.ID)
		if kept(n) || len(in) != 1 || len(out) != 1 {
			continue
		}
		entry, exit := f.Links[in[0]], f.Links[out[0]]
		host := f.node(entry.From)
		if entry.Kind != Narrow {
			// An exchange's own link shows how its rows travel, so the other one goes.
			f.Links[in[0]].To, f.Links[out[0]].To = exit.To, entry.From
			f.Links[in[0]], f.Links[out[0]] = f.Links[out[0]], f.Links[in[0]]
		}
		host.Folds, host.inner = true, slices.Concat(host.inner, n.Lines)
		if n.Box != "" && !slices.ContainsFunc(f.Nodes, func(other Node) bool { return other.Box == n.Box && other.ID != n.ID }) {
			host.Holds = append(slices.Clone(host.Holds), n.Box)
		}
		f.absorb(host, n)
	}
	return f
}

// inRows sets an outline as a list: each input of a join on a row of its own.
func (f Figure) inRows() Figure {
	f.Flow, f.OneLine, f.Nodes = InRows, true, slices.Clone(f.Nodes)
	for i := range f.Nodes {
		n := &f.Nodes[i]
		if in, _ := f.linksOf(n.ID); len(in) > 0 {
			n.Lines = nil // a join's would widen every row
		}
		n.Title, n.Subtitle, n.Lines = cmp.Or(n.Short, n.Title), cmp.Or(n.Lines...), nil
	}
	for _, b := range f.Boxes {
		// A stage's last operator stands for it.
		for i, n := range slices.Backward(f.Nodes) {
			if n.Box == b.ID {
				f.Nodes[i].Holds = append(slices.Clone(n.Holds), b.ID)
				if n.Accent != "" {
					f.Nodes[i].Subtitle = b.Short
				}
				break
			}
		}
	}
	f.Boxes = nil
	return f
}

func (f Figure) withoutSizes() Figure {
	f = f.copied(wording.HidesSizes)
	for i := range f.Links {
		f.Links[i].Label, f.Links[i].Outcome = "", ""
	}
	return f
}

// withFewSizes leaves out those next to an exchange, whose own link tells the size.
func (f Figure) withFewSizes() Figure {
	f.Links = slices.Clone(f.Links)
	for i, k := range f.Links {
		if k.Kind == Narrow && (f.node(k.To).Accent != "" || !f.node(k.From).Needed) {
			f.Links[i].Label, f.Links[i].Outcome = "", ""
		}
	}
	return f
}
