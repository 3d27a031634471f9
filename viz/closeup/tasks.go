package closeup

import (
	"cmp"
	"fmt"
	"slices"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/closeup/shuffle"
	"shufflescope/viz/closeup/task"
	"shufflescope/viz/wording"
)

const (
	// tasksInStory is how many of a stage's tasks have their pipeline in the story.
	tasksInStory = 4
	// blocksInStory is the size of the largest shuffle whose blocks all come with the story.
	blocksInStory = 64
)

func (b *Builder) taskEnded(ended *run.Task) {
	job, ref := b.model.Job(ended.Job), address.Ref(ended)
	stage := ended.Of
	if ended.Outcome == trace.TaskKilled || ended.Outcome == trace.FetchFailed {
		return // its next attempt has the same id, and more to show
	}
	pipeline := offer{
		id: address.OfTask(address.Task, ref), group: picture.ID(address.Machines, job.Job, stage.LastRDD), tab: wording.TaskTab.With(),
		about: picture.Subject{Job: &ended.Job, Stage: &ended.Stage, Partition: &ended.Partition, RDDs: stage.RDDs},
		span:  b.spanOf(stage.LastRDD), onDemand: ended.Partition >= tasksInStory, groupName: wording.StageGroup.With("stage", stage.ID, "job", job.Job),
		draw: func() picture.View { return task.Pipeline(b.model, ended) },
	}
	if len(ended.Computed) > 1 && len(ended.Passages) > len(ended.Computed) {
		pipeline.lesson = "pipelining"
	}
	reads, writes := b.readOffers(ended, ref), b.writeOffers(ended, ref)
	earlier := map[string]int{}
	for _, other := range slices.Concat(reads, writes) {
		pipeline.related = append(pipeline.related, picture.Link{ID: other.id, Label: numbered(other.tab, earlier[other.tab])})
		earlier[other.tab]++
	}
	if planned := stage.Attempts[len(stage.Attempts)-1].Partitions; ref.Partition < planned[len(planned)-1] {
		after, _ := slices.BinarySearch(planned, ref.Partition+1)
		next := ref
		next.Partition = planned[after]
		pipeline.related = append(pipeline.related, picture.Link{ID: address.OfTask(address.Task, next), Label: wording.NextTaskLink.With("partition", next.Partition)})
	}
	for _, o := range slices.Concat(reads, []offer{pipeline}, writes) {
		if !b.teaches(job) || ended.RecoveryMs > 0 {
			o.lesson = ""
		}
		b.offer(o)
	}
	b.offerBlocks(ended, ref, stage)
}

// teaches is whether the story should stop for the plain mechanics of a job.
// In a sampling job or a query, something else is the subject.
func (b *Builder) teaches(job *run.Job) bool {
	return job.Reason == trace.ForAction && len(b.model.Call(job.Call).Queries) == 0
}

func (b *Builder) spanOf(rdd int) trace.Span { return b.model.Call(b.model.RDD(rdd).Call).Span }

// shuffleOffer starts an offer of a view of a shuffle. Of each tab, a story has the first only.
func (b *Builder) shuffleOffer(id, tab string, of *run.Shuffle, job, stage int) offer {
	group := picture.ID(address.Matrix, of.ID)
	o := offer{
		id: id, group: group, tab: tab, span: b.spanOf(of.Child), onDemand: b.offered[group+tab],
		about: picture.Subject{Job: &job, Stage: &stage, Shuffle: &of.ID}, groupName: wording.ShuffleGroup.With("rdd", b.model.RDD(of.Child).Label()),
	}
	if len(b.model.Call(b.model.Job(job).Call).Queries) > 0 { // the RDD that reads it may not exist yet
		o.span, o.groupName = b.model.Job(job).Span, wording.QueryShuffleGroup.With("id", *cmp.Or(of.SparkID, &of.ID))
	}
	b.offered[group+tab] = true
	return o
}

func (b *Builder) readOffers(ended *run.Task, ref trace.TaskRef) (offers []offer) {
	for _, read := range ended.Reads {
		if len(read.Fetches) == 0 {
			continue
		}
		of := b.model.Shuffle(read.Shuffle)
		o := b.shuffleOffer(address.OfTask(address.Fetch, ref, of.ID), wording.FetchTab.With(), of, ended.Job, ended.Stage)
		o.about.Partition, o.draw = &ended.Partition, func() picture.View { return shuffle.Fetching(b.model, ended, read) }
		if len(read.Fetches) > 1 && of.KeyOrdering {
			o.lesson = "fetch and sort"
		}
		if offers = append(offers, o); len(read.Merges) > 0 {
			o = b.shuffleOffer(address.OfTask(address.Merge, ref, of.ID), wording.MergeTab.With(), of, ended.Job, ended.Stage)
			o.about.Partition, o.draw = &ended.Partition, func() picture.View { return shuffle.Merging(ended, read) }
			if slices.ContainsFunc(read.Merges, func(m trace.Merge) bool { return m.Before != "" }) {
				o.lesson, o.brief = "merge", true
			}
			offers = append(offers, o)
		}
	}
	return offers
}

func (b *Builder) writeOffers(ended *run.Task, ref trace.TaskRef) (offers []offer) {
	write := ended.Write
	if write == nil {
		return nil
	}
	of := b.model.Shuffle(write.Shuffle)
	if len(write.Merges) > 0 {
		o := b.shuffleOffer(address.OfTask(address.Combine, ref), wording.CombineTab.With(), of, ended.Job, ended.Stage)
		o.about.Partition, o.draw = &ended.Partition, func() picture.View { return shuffle.Combining(ended) }
		if write.Written < write.RecordsIn {
			o.lesson = fmt.Sprint("combine, only grouping: ", write.Grouped)
		}
		offers = append(offers, o)
	}
	if len(write.Routes) > 0 {
		o := b.shuffleOffer(address.OfTask(address.Route, ref), wording.RouteTab.With(), of, ended.Job, ended.Stage)
		o.about.Partition, o.draw = &ended.Partition, func() picture.View { return shuffle.Routes(ended) }
		o.lesson = "route by " + string(write.Routes[0].Method)
		if slices.ContainsFunc(write.Routes, func(r trace.Route) bool { return r.Hash < 0 }) && b.told["negative hash"] == 0 {
			b.told[o.lesson]++
			o.lesson = "negative hash"
		}
		offers = append(offers, o)
	}
	return offers
}

func (b *Builder) offerBlocks(ended *run.Task, ref trace.TaskRef, stage *run.Stage) {
	if ended.Write == nil {
		return
	}
	if by := ended.Write.Partitioner; b.wanted == "" && (by == nil || stage.Tasks*by.Partitions > blocksInStory) {
		return
	}
	for _, block := range ended.Write.Blocks {
		b.offer(offer{id: address.OfTask(address.Block, ref, block.Reducer), draw: func() picture.View { return shuffle.Block(ended, block) }})
	}
}

func (b *Builder) refused(r run.Refusal) {
	const longestWay = 12
	if len(r.Dragged) <= longestWay {
		b.offer(offer{
			id: picture.ID(address.Parcel, r.Span.Line), groupName: wording.ParcelGroup.With("line", r.Span.Line), span: r.Span,
			lesson: "parcel", repeats: repeatedSummaries, notable: true, draw: func() picture.View { return task.Parcel(r.Dragged) },
		})
	}
}
