package closeup

import (
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/closeup/ranges"
	"shufflescope/viz/history"
	"shufflescope/viz/wording/say"
)

// repeatedSorts is how many more sorts, after the first, the story goes through.
const repeatedSorts = 1

// sortSearch is one sort's search for bounds.
type sortSearch struct {
	number int
	start  trace.RangeSamplingStarted
	bounds []string
}

func (b *Builder) sampling(event trace.Event) {
	switch e := event.(type) {
	case trace.RangeSamplingStarted:
		b.sorts = append(b.sorts, &sortSearch{number: len(b.sorts), start: e})
		b.offerSort(address.Budget, say.BudgetTab.With(), func() picture.View { return ranges.Budget(e) })
	case trace.RangeSketched:
		search := b.sorts[len(b.sorts)-1]
		b.offerReservoirs(search, e.Reservoirs)
		if e.Total > 0 {
			b.offerSort(address.Balance, say.BalanceTab.With(), func() picture.View { return ranges.Balance(search.start, e) })
		}
	case trace.RangeBoundsChosen:
		if b.sorts[len(b.sorts)-1].bounds = e.Bounds; e.CandidateCount > 0 {
			b.offerSort(address.Bounds, say.BoundsTab.With(), func() picture.View { return ranges.Bounds(e) })
		}
	case trace.SortSampled:
		b.sorts = append(b.sorts, &sortSearch{number: len(b.sorts), start: trace.RangeSamplingStarted{Call: e.Call, RDD: e.RDD}, bounds: e.Bounds})
		b.offerSort(address.Bounds, say.BoundsTab.With(), func() picture.View { return ranges.PySparkBounds(e) })
	}
}

func (b *Builder) sortOffer(id, tab string, draw func() picture.View) offer {
	search := b.sorts[len(b.sorts)-1]
	return offer{
		id: id, group: picture.ID(address.Bounds, search.number), groupName: say.SortGroup.With(b.run.RDD(search.start.RDD).Label()), tab: tab, draw: draw,
		about: picture.Subject{RDDs: []int{search.start.RDD}}, span: b.run.Call(search.start.Call).Span,
		lesson: string(address.KindOf(id)), repeats: repeatedSorts,
	}
}

func (b *Builder) offerSort(kind picture.Kind, tab string, draw func() picture.View) {
	b.offer(b.sortOffer(picture.ID(kind, len(b.sorts)-1), tab, draw))
}

// offerReservoirs has the story go through one reservoir: the first that had to draw, if any did.
func (b *Builder) offerReservoirs(search *sortSearch, reservoirs []trace.Reservoir) {
	reservoirs = slices.DeleteFunc(slices.Clone(reservoirs), func(r trace.Reservoir) bool { return len(r.Filled) == 0 })
	told := max(0, slices.IndexFunc(reservoirs, func(r trace.Reservoir) bool { return len(r.Draws) > 0 }))
	var links []picture.Link
	for _, reservoir := range reservoirs {
		links = append(links, picture.Link{ID: picture.ID(address.Reservoir, search.number, reservoir.Partition), Label: say.InputLink.With(reservoir.Partition)})
	}
	for i, reservoir := range reservoirs {
		o := b.sortOffer(links[i].ID, say.ReservoirTab.With(), func() picture.View { return ranges.Reservoir(search.start.ReservoirSize, reservoir) })
		o.related = append(slices.Clone(links), picture.Link{ID: string(address.Lab), Label: say.LabLink.With()})
		if i != told {
			o.lesson, o.onDemand = "", true
		}
		b.offer(o)
	}
}

// sortOf finds the search that gave a shuffle its bounds, or nil.
func (b *Builder) sortOf(of *history.Shuffle) *sortSearch {
	for _, search := range slices.Backward(b.sorts) {
		if len(search.bounds) > 0 && (slices.Equal(search.bounds, of.Partitioner.Bounds) || search.start.Call == b.run.RDD(of.Child).Call) {
			return search
		}
	}
	return nil
}
