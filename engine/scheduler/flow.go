package scheduler

import (
	"cmp"
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/scheduler/ancestry"
	"shufflescope/engine/trace"
)

// flow is how the records of one RDD pass through one task, which may compute several of its partitions.
type flow struct {
	// first is the first partition to be opened, and most often the only one.
	first  *observer
	others map[int]*observer
	// newest is the partition that handed a record on last, or else the first. Order counts the flows before this one.
	newest *observer
	order  int
	// passes counts those that are under way, and started is set once one has yielded.
	passes  int
	started bool
}

func (t *task) flowOf(r *rdd.RDD) *flow {
	f := t.flows[r]
	if f == nil {
		f = &flow{order: len(t.flows)}
		t.flows[r] = f
	}
	return f
}

func (f *flow) find(partition int) *observer {
	if f.first != nil && f.first.Partition == partition {
		return f.first
	}
	return f.others[partition]
}

func (f *flow) add(o *observer) {
	switch {
	case f.first == nil:
		f.first, f.newest = o, o
	case f.others == nil:
		f.others = map[int]*observer{o.Partition: o}
	default:
		f.others[o.Partition] = o
	}
}

// inflows yields the flows of the observer's parents.
func (o *observer) inflows(yield func(*flow) bool) {
	for _, dependency := range o.rdd.Dependencies {
		if parent := o.task.flows[dependency.Parent()]; parent != nil && !yield(parent) {
			return
		}
	}
}

// hasReadAllInput is asked at the first record. An operator that streams is then still in the middle of its input.
// One that packs batches may be past the end of a short one, and has gathered nothing.
func (o *observer) hasReadAllInput() bool {
	read := o.fetchedAny
	for parent := range o.inflows {
		if parent.passes > 0 {
			return false
		}
		read = read || parent.started
	}
	return read && o.fetching == 0 && !o.FromCache && o.rdd.Unpack == nil
}

// source is the record that a parent handed on last.
func (o *observer) source() trace.RecordRef {
	var last *flow
	for parent := range o.inflows {
		if last == nil || cmp.Or(parent.newest.movedAt-last.newest.movedAt, last.order-parent.order) > 0 {
			last = parent
		}
	}
	if last == nil {
		return ancestry.NoSource
	}
	return last.newest.ref()
}

// feedsRecovery catches the parents that an operator such as union opens only when it gets to them.
func (o *observer) feedsRecovery() bool {
	return slices.ContainsFunc(o.task.recoveries, func(child *observer) bool {
		return child.Partial && slices.ContainsFunc(child.rdd.Dependencies, func(d rdd.Dependency) bool { return d.Parent() == o.rdd })
	})
}
