package scheduler

import (
	"math"
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/scheduler/ancestry"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

const (
	recordsBetweenDeadlineChecks = 1 << 12
	recordsBetweenProgress       = 1 << 18
	// passagesPerRecord allows for a followed record to leave that many RDDs.
	passagesPerRecord = 6
)

// watch is what a task keeps in order to tell what happened inside it.
type watch struct {
	observers []*observer
	flows     map[*rdd.RDD]*flow
	// recoveries are the observers of what only a fault made necessary.
	recoveries []*observer
	// focused is set for the task that the user asked about; detail is how many records it follows.
	focused bool
	detail  int
	moved   int

	// computing is the RDD whose Compute is running, and recovering is set if only a fault made it necessary.
	computing  *rdd.RDD
	recovering bool
	// inHand is the observer whose latest record is being worked on.
	inHand *observer
}

func (t *task) startWatching() {
	t.flows, t.recovering = map[*rdd.RDD]*flow{}, t.redo
	focus, self := t.scheduler.Focus.Task, t.ref()
	switch {
	case t.scheduler.evaluation != nil:
	case focus != nil && *focus == self:
		t.focused, t.detail = true, trace.FocusedRecords
	case self.Partition < trace.DetailedTasks || t.stage.writes == nil && len(t.job.request.Partitions) == 1:
		t.detail = trace.DetailedRecords
	}
}

// sampleSize is how many records the trace keeps of a partition or a block.
func (t *task) sampleSize(partition int) int {
	switch {
	case t.focused:
		return trace.FocusedRecords
	case partition < trace.SampledPartitions:
		return trace.SampledRecords
	}
	return 0
}

// observer stands between one partition and whatever reads it.
type observer struct {
	trace.ComputedPartition
	task *task
	rdd  *rdd.RDD
	// reader is the RDD that reads it, or nil for the task itself.
	reader *rdd.RDD

	sampleSize int
	show       func(value.Value) string
	// produced counts the records of every pass, latest is the last of them, and ordinal its position.
	produced int
	latest   value.Value
	ordinal  int
	// movedAt is the task's count of moves when latest left.
	movedAt int
	log     *ancestry.Partition
	flow    *flow
	// fetching counts the passes over its shuffle blocks that are under way.
	fetching   int
	fetchedAny bool
}

func (t *task) observerOf(r *rdd.RDD, partition int) *observer {
	f := t.flowOf(r)
	if o := f.find(partition); o != nil {
		return o
	}
	s := t.scheduler
	o := &observer{task: t, rdd: r, flow: f, reader: t.computing, sampleSize: t.sampleSize(partition), show: r.Text}
	o.ComputedPartition = trace.ComputedPartition{
		RDD: r.ID, Partition: partition, Partial: true, Again: s.computed[r] != nil && s.computed[r][partition],
		Recovery: t.recovering || s.lostBlocks[partitionID{r, partition}] || o.feedsRecovery(),
	}
	f.add(o)
	if o.Recovery {
		t.recoveries = append(t.recoveries, o)
	}
	if s.evaluation != nil {
		s.evaluation.prepare(o)
	}
	if s.ancestry != nil {
		o.log = s.ancestry.Partition(r, partition)
	}
	t.observers = append(t.observers, o)
	return o
}

// observe passes the elements on, and notes each.
func (o *observer) observe(elements rdd.Records) rdd.Records {
	t := o.task
	return func(yield func(value.Value) bool) {
		value.Yield()
		o.Times++
		o.flow.passes++
		next, stopped, plain := 0, false, o.firstPlainRecord()
		elements(func(element value.Value) bool {
			if o.Count == 0 {
				value.Yield()
				o.flow.started = o.flow.started || o.rdd.Unpack == nil
				o.Gathered = o.hasReadAllInput()
			}
			switch {
			case next >= plain && next == o.Count && (t.moved+1)%recordsBetweenDeadlineChecks != 0:
				// This is all that note would do, and it is the way of nearly every record of a large job.
				t.moved, o.produced, next = t.moved+1, o.produced+1, next+1
				o.Count, o.latest = next, element
			case o.rdd.Unpack == nil:
				o.note(element, next)
				next++
			default:
				next = o.noteBatch(element, next)
			}
			outer := t.inHand
			t.inHand = o
			more := yield(element)
			t.inHand = outer
			if !more {
				stopped = true
			}
			return more
		})
		o.flow.passes--
		o.Partial = o.Partial && stopped
		o.Stopped = o.Partial
	}
}

// firstPlainRecord is the ordinal from which records are only counted.
func (o *observer) firstPlainRecord() int {
	if o.log != nil || o.rdd.Unpack != nil {
		return math.MaxInt
	}
	return max(o.sampleSize, o.task.detail*passagesPerRecord)
}

func (o *observer) noteBatch(batch value.Value, ordinal int) (next int) {
	records := o.rdd.Unpack(batch)
	if o.Times == 1 && len(o.Batches) < o.sampleSize {
		o.Batches = append(o.Batches, len(records))
	}
	for i, record := range records {
		o.note(record, ordinal+i)
	}
	return ordinal + len(records)
}

// unbatch opens the batches, and keeps track of which record is in hand.
func (o *observer) unbatch(batches rdd.Records) rdd.Records {
	return func(yield func(value.Value) bool) {
		ordinal := 0
		for batch := range batches {
			for _, record := range o.rdd.Unpack(batch) {
				o.latest, o.ordinal = record, ordinal
				ordinal++
				if !yield(value.Copy(record)) {
					return
				}
			}
		}
	}
}

func (o *observer) note(record value.Value, ordinal int) {
	t := o.task
	t.moved++
	o.produced++
	o.latest, o.ordinal, o.movedAt = record, ordinal, t.moved
	o.flow.newest, o.flow.started = o, true
	if ordinal == o.Count {
		o.Count++
		if ordinal < o.sampleSize {
			o.Records = append(o.Records, o.show(record))
		}
	}
	if t.moved <= t.detail*passagesPerRecord {
		t.event.Passages = append(t.event.Passages, trace.Passage{RecordRef: o.ref(), Record: o.rdd.Text(record)})
	}
	if o.log != nil && ordinal == o.log.Len() && !o.FromCache {
		if o.rdd.Reuses {
			record = slices.Clone(record.(value.Tuple))
		}
		o.log.Add(record, o.source())
	}
	if t.moved%recordsBetweenDeadlineChecks == 0 {
		t.checkIn()
	}
}

func (o *observer) ref() trace.RecordRef {
	return trace.RecordRef{RDD: o.RDD, Partition: o.Partition, Ordinal: o.ordinal}
}

func (t *task) checkIn() {
	t.scheduler.checkDeadline()
	if t.moved%recordsBetweenProgress == 0 && (t.ahead == nil || !t.ahead.quiet) {
		read := 0
		for _, o := range t.observers {
			read = max(read, o.produced)
		}
		t.scheduler.Emit(trace.TaskProgressed{Job: t.event.Job, Stage: t.event.Stage, Partition: t.event.Partition, Records: read})
	}
}

// whereItThrew names the record that was in hand, and the call whose operator was working on it.
func (t *task) whereItThrew() (trace.TaskPlace, trace.Span) {
	place := trace.TaskPlace{Job: t.event.Job, Stage: t.event.Stage, Partition: t.event.Partition, RDD: t.stage.last.ID}
	working := t.computing
	if o := t.inHand; o != nil {
		place.RDD, place.Record, working = o.RDD, o.rdd.Text(o.latest), o.reader
	}
	switch {
	case working != nil:
		return place, working.Span
	case t.stage.writes != nil:
		return place, t.stage.writes.Span
	}
	return place, t.stage.last.Context().Call.Span
}

func (s *Scheduler) noteComputed(o *observer) {
	if o.rdd.Counted != nil && o.Times > 0 {
		o.rdd.Counted(o.Partition, o.Count)
	}
	if s.evaluation != nil {
		s.evaluation.take(o)
	} else if o.Times > 0 && !o.FromCache {
		if s.computed[o.rdd] == nil {
			s.computed[o.rdd] = make([]bool, o.rdd.Partitions)
		}
		s.computed[o.rdd][o.Partition] = true
	}
}
