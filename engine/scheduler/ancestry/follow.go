package ancestry

import (
	"cmp"
	"maps"
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// follower marks the records that are related to the focus.
type follower struct {
	linker
	// ordered has parents before children.
	ordered   []*dataset
	relations map[trace.RecordRef]trace.Relation
	marked    map[int][]trace.RecordRef
	focus     trace.RecordRef
}

// Follow finds the relatives of the record in focus, or all records with the key in focus.
func (r *Recorder) Follow(focus trace.Focus) trace.RecordsFollowed {
	f := &follower{relations: map[trace.RecordRef]trace.Relation{}, marked: map[int][]trace.RecordRef{}, linker: linker{
		Recorder: r, known: map[[2]int]*links{},
		arrivals: map[*rdd.ShuffleDependency]map[int][]trace.RecordRef{}, keyed: map[*rdd.RDD]map[string][]trace.RecordRef{},
	}}
	f.ordered = slices.SortedFunc(maps.Values(r.datasets), func(a, b *dataset) int {
		return cmp.Or(cmp.Compare(a.Depth, b.Depth), cmp.Compare(a.ID, b.ID))
	})
	if focus.Record == nil {
		f.markKey(focus.Key)
	} else if r.has(*focus.Record) {
		f.mark(*focus.Record, trace.Itself)
		f.focus = *focus.Record
		f.markAncestors()
		f.markDescendants()
	}
	return trace.RecordsFollowed{Trail: f.trail()}
}

func (f *follower) mark(ref trace.RecordRef, relation trace.Relation) {
	if f.relations[ref] == "" && f.has(ref) {
		f.relations[ref], f.marked[ref.RDD] = relation, append(f.marked[ref.RDD], ref)
	}
}

func (f *follower) isMarked(ref trace.RecordRef) bool { return f.relations[ref] != "" }

func (f *follower) descends(ref trace.RecordRef) bool {
	return f.relations[ref] == trace.Itself || f.relations[ref] == trace.Descendant
}

func (f *follower) markKey(wanted string) {
	for _, d := range f.ordered {
		for partition := range d.partitions {
			for _, ref := range f.refs(d.RDD, partition) {
				if key, isPair := keyOf(f.record(ref)); isPair && d.Context().Notation.Text(key) == wanted {
					f.mark(ref, trace.SameKey)
				}
			}
		}
	}
}

func (f *follower) markDescendants() {
	for _, d := range f.ordered {
		if !slices.ContainsFunc(d.dependencies, func(on rdd.Dependency) bool { return len(f.marked[on.Parent().ID]) > 0 }) {
			continue
		}
		for partition, p := range d.partitions {
			if p.Len() == 0 {
				continue
			}
			links, paired := f.links(d, partition), f.pairedWithFocus(d, partition)
			reached := value.Mapped(links.groups, func(parents []trace.RecordRef) bool { return slices.ContainsFunc(parents, f.descends) })
			for ordinal, group := range links.groupOf {
				if reached[group] && paired(ordinal) {
					f.mark(trace.RecordRef{RDD: d.ID, Partition: partition, Ordinal: ordinal}, trace.Descendant)
				}
			}
		}
	}
}

func (f *follower) markAncestors() {
	traced := map[int]bool{}
	for _, d := range slices.Backward(f.ordered) {
		if d.Joins != nil && len(f.marked[d.ID]) > 0 {
			maps.Copy(traced, f.markThroughJoin(d))
		}
		if traced[d.ID] {
			continue
		}
		done := map[[2]int]bool{}
		for _, ref := range f.marked[d.ID] {
			links := f.links(d, ref.Partition)
			if group := [2]int{ref.Partition, links.groupOf[ref.Ordinal]}; !done[group] {
				done[group] = true
				for _, parent := range links.parents(ref.Ordinal) {
					f.mark(parent, trace.Ancestor)
				}
			}
		}
	}
}

func (f *follower) trail() (trail []trace.TrailStop) {
	listed := map[trace.RecordRef]bool{}
	for _, d := range f.ordered {
		refs := f.marked[d.ID]
		if len(refs) == 0 {
			continue
		}
		slices.SortFunc(refs, func(a, b trace.RecordRef) int {
			return cmp.Or(cmp.Compare(a.Partition, b.Partition), cmp.Compare(a.Ordinal, b.Ordinal))
		})
		stop := trace.TrailStop{RDD: d.ID, Count: len(refs), Begins: !f.continues(d, refs)}
		stop.Partitions = slices.Compact(value.Mapped(refs, func(ref trace.RecordRef) int { return ref.Partition }))
		for _, ref := range spread(refs, len(stop.Partitions)) {
			followed := trace.FollowedRecord{RecordRef: ref, Record: d.Text(f.record(ref)), Relation: f.relations[ref]}
			followed.From = value.Kept(f.links(d, ref.Partition).parents(ref.Ordinal), func(parent trace.RecordRef) bool { return listed[parent] })
			listed[ref], stop.Records = true, append(stop.Records, followed)
		}
		trail = append(trail, stop)
	}
	return trail
}

// continues reports whether any of the records comes from a marked one.
func (f *follower) continues(d *dataset, refs []trace.RecordRef) bool {
	if d.Ancestry == trace.FromPartition {
		return len(d.dependencies) > 0
	}
	return slices.ContainsFunc(refs, func(ref trace.RecordRef) bool {
		return slices.ContainsFunc(f.links(d, ref.Partition).parents(ref.Ordinal), f.isMarked)
	})
}

// spread keeps as many of the sorted records as a trace lists, with an equal share for each partition.
func spread(refs []trace.RecordRef, partitions int) (kept []trace.RecordRef) {
	if len(refs) <= trace.FocusedRecords {
		return refs
	}
	share := max(1, trace.FocusedRecords/partitions)
	for i, ref := range refs {
		if len(kept) < trace.FocusedRecords && (i < share || refs[i-share].Partition != ref.Partition) {
			kept = append(kept, ref)
		}
	}
	return kept
}
