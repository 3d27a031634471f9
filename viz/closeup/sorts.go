package closeup

import (
	"slices"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/closeup/ranges"
	"shufflescope/viz/wording"
)

// repeatedSorts is how many more sorts, after the first, the story goes through.
const repeatedSorts = 1

func (b *Builder) sampling(change run.Change) {
	switch c := change.(type) {
	case run.SortBegan:
		b.offerSort(c.Sort, address.Budget, wording.BudgetTab.With(), func() picture.View { return ranges.Budget(c.RangeSamplingStarted) })
	case run.SortSketched:
		b.offerReservoirs(c.Sort, c.Sketch.Reservoirs)
		if c.Sketch.Total > 0 {
			b.offerSort(c.Sort, address.Balance, wording.BalanceTab.With(), func() picture.View { return ranges.Balance(c.RangeSamplingStarted, *c.Sketch) })
		}
	case run.SortBounded:
		if c.Sampled != nil {
			b.offerSort(c.Sort, address.Bounds, wording.BoundsTab.With(), func() picture.View { return ranges.PySparkBounds(*c.Sampled) })
		} else if c.Chosen.CandidateCount > 0 {
			b.offerSort(c.Sort, address.Bounds, wording.BoundsTab.With(), func() picture.View { return ranges.Bounds(*c.Chosen) })
		}
	}
}

func (b *Builder) sortOffer(search *run.Sort, id, tab string, draw func() picture.View) offer {
	return offer{
		id: id, group: picture.ID(address.Bounds, search.Number), groupName: wording.SortGroup.With("rdd", b.model.RDD(search.RDD).Label()), tab: tab, draw: draw,
		about: picture.Subject{RDDs: []int{search.RDD}}, span: b.model.Call(search.Call).Span,
		lesson: string(address.KindOf(id)), repeats: repeatedSorts,
	}
}

func (b *Builder) offerSort(search *run.Sort, kind picture.Kind, tab string, draw func() picture.View) {
	b.offer(b.sortOffer(search, picture.ID(kind, search.Number), tab, draw))
}

// offerReservoirs has the story go through one reservoir: the first that had to draw, if any did.
func (b *Builder) offerReservoirs(search *run.Sort, reservoirs []trace.Reservoir) {
	reservoirs = slices.DeleteFunc(slices.Clone(reservoirs), func(r trace.Reservoir) bool { return len(r.Filled) == 0 })
	told := max(0, slices.IndexFunc(reservoirs, func(r trace.Reservoir) bool { return len(r.Draws) > 0 }))
	var links []picture.Link
	for _, reservoir := range reservoirs {
		links = append(links, picture.Link{ID: picture.ID(address.Reservoir, search.Number, reservoir.Partition), Label: wording.InputLink.With("n", reservoir.Partition)})
	}
	for i, reservoir := range reservoirs {
		o := b.sortOffer(search, links[i].ID, wording.ReservoirTab.With(), func() picture.View { return ranges.Reservoir(search.ReservoirSize, reservoir) })
		o.related = append(slices.Clone(links), picture.Link{ID: string(address.Lab), Label: wording.LabLink.With()})
		if i != told {
			o.lesson, o.onDemand = "", true
		}
		b.offer(o)
	}
}
