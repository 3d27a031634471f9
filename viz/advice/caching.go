package advice

import (
	"cmp"
	"maps"
	"slices"

	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
)

// framesComputedTwice finds the joins, aggregations, windows and UDFs that several actions each ran, and
// points at the last DataFrame that all those actions share, which is the one to cache.
func (a *adviser) framesComputedTwice() {
	runners, rows := map[int][]map[int]bool{}, map[int]int{}
	for _, call := range a.Calls {
		costly := costlyOperators(call)
		if len(costly) == 0 {
			continue
		}
		lineage := a.lineageOf(call)
		for frame := range lineage {
			if made, ran := costly[a.Call(a.Frames[frame].Call).Span]; ran {
				runners[frame], rows[frame] = append(runners[frame], lineage), max(rows[frame], made)
			}
		}
	}
	for _, costly := range slices.Backward(slices.Sorted(maps.Keys(runners))) {
		if len(runners[costly]) < 2 {
			continue
		}
		shared := a.Frames[a.lastShared(costly, runners[costly])]
		maker := a.Call(shared.Call)
		finding := Finding{Kind: FrameComputedTwice, Span: maker.Span, Subject: cmp.Or(shared.Name, maker.Operator+"(…)"), Records: rows[costly], Of: len(runners[costly])}
		a.advise(finding, a.cached)
		for earlier := range a.lineageOf(&run.Call{Reads: []int{shared.Frame}}) {
			if len(runners[earlier]) <= finding.Of {
				delete(runners, earlier)
			}
		}
	}
}

// costlyOperators has the most rows that each costly call's operators took in, in the queries of an action.
func costlyOperators(call *run.Call) map[trace.Span]int {
	costly := map[trace.Span]int{}
	for _, query := range call.Queries {
		if query.Action == trace.CacheAction || len(query.Jobs) == 0 {
			continue
		}
		query.Final().Walk(func(node *trace.PlanNode) {
			if node.Join != nil || node.Is(trace.Aggregates, trace.Windows) || node.Op == pythonOperator {
				for _, input := range node.Children {
					if input.Measured != nil && input.Measured.Rows > 0 {
						costly[node.Span] = max(costly[node.Span], int(input.Measured.Rows))
					}
				}
			}
		})
	}
	return costly
}

// lineageOf is the DataFrames that a call reads, with all that they are made from.
func (a *adviser) lineageOf(call *run.Call) map[int]bool {
	lineage := map[int]bool{}
	for waiting := slices.Clone(call.Reads); len(waiting) > 0; waiting = waiting[1:] {
		if frame := a.Frames[waiting[0]]; frame != nil && !lineage[frame.Frame] {
			lineage[frame.Frame], waiting = true, append(waiting, frame.Inputs...)
		}
	}
	return lineage
}

// lastShared follows a DataFrame on for as long as all the lineages do.
func (a *adviser) lastShared(frame int, lineages []map[int]bool) int {
	for _, later := range slices.Sorted(maps.Keys(lineages[0])) {
		inAll := !slices.ContainsFunc(lineages, func(lineage map[int]bool) bool { return !lineage[later] })
		if inAll && slices.Contains(a.Frames[later].Inputs, frame) {
			frame = later
		}
	}
	return frame
}

func (a *adviser) cached(node *compose.Node) string {
	if node != nil && node.Cached() {
		return ""
	}
	return a.after(node, compose.Gesture{Verb: compose.Cache})
}

// cachesNeverRead advises on a line only if none of the caches that it made was of use, since a loop's last one seldom is.
func (a *adviser) cachesNeverRead() {
	uses := a.usesOfCaches()
	unread, read := map[trace.Span]*run.RDD{}, map[trace.Span]bool{}
	for _, call := range a.Calls {
		if call.Operator != "cache" && call.Operator != "persist" {
			continue
		}
		if kept := a.keptBy(call); kept != nil && uses[kept.ID] == 1 && kept.Records() > 0 {
			unread[call.Span] = kept
		} else {
			read[call.Span] = true
		}
	}
	for _, span := range slices.SortedFunc(maps.Keys(unread), func(x, y trace.Span) int { return x.From - y.From }) {
		if !read[span] {
			a.advise(Finding{Kind: CacheNeverRead, Span: span, Records: unread[span].Records()}, func(*compose.Node) string { return a.unmarked(span) })
		}
	}
}

// usesOfCaches has the most times that any one partition of each cached RDD was needed. A job that only loads it does not count.
func (a *adviser) usesOfCaches() map[int]int {
	uses, most := map[[2]int]int{}, map[int]int{}
	for _, job := range a.Jobs {
		for _, task := range job.Tasks {
			for _, computed := range task.Computed {
				loads := job.Reason == trace.ForQueryStage && task.Of.Kind == trace.ResultStage
				if partition := [2]int{computed.RDD, computed.Partition}; a.RDD(computed.RDD).WasCached && !loads {
					uses[partition] += max(computed.Times, 1)
					most[computed.RDD] = max(most[computed.RDD], uses[partition])
				}
			}
		}
	}
	return most
}

// keptBy is the RDD whose partitions a call had cached, or nil. A DataFrame's is made by the first query that needs it.
func (a *adviser) keptBy(call *run.Call) *run.RDD {
	if call.Storage != nil {
		return a.RDD(call.Storage.RDD)
	}
	if len(call.Reads) == 0 || a.Frames[call.Reads[0]] == nil {
		return nil
	}
	for _, query := range a.Queries {
		if query.Action != trace.CacheAction || query.Call < call.Call || query.Logical.Span != a.Frames[call.Reads[0]].Plan.Span || query.Final() == nil || query.Final().RDD == nil {
			continue
		}
		for _, made := range a.Call(query.Call).Made {
			if made.WasCached && made.Dependencies[0].Parent == *query.Final().RDD {
				return made
			}
		}
	}
	return nil
}

// unmarked takes out the cache() at a span.
func (a *adviser) unmarked(span trace.Span) string {
	for _, node := range a.program.Nodes {
		for _, mark := range node.Marks {
			if mark.Attribute.Name.From == span.From {
				return a.after(node, compose.Gesture{Verb: compose.Cache})
			}
		}
	}
	return ""
}
