package advice

import (
	"slices"

	"shufflescope/engine/run"
)

// computedTwice points at the last RDD that several stages computed, which is the one to cache.
func (a *adviser) computedTwice(call *run.Call) {
	rdd := call.Result
	passes, wasted := repeats(rdd)
	if wasted == 0 || rdd.WasCached || !costsWork(call) {
		return
	}
	repeatedToo := func(reader *run.Call) bool {
		if reader.Result == nil || len(reader.Shuffles) > 0 {
			return false
		}
		later, _ := repeats(reader.Result)
		return later >= passes
	}
	if !slices.ContainsFunc(rdd.Readers, repeatedToo) {
		a.advise(Finding{Kind: ComputedTwice, Span: call.Span, Subject: rdd.Label(), Records: wasted, Of: passes}, a.cached)
	}
}

func repeats(rdd *run.RDD) (passes, wasted int) {
	for _, part := range rdd.Parts {
		passes = max(passes, part.Passes)
		wasted += max(0, part.Passes-1) * part.Count
	}
	return passes, wasted
}

// costsWork reports whether computing a call's result runs a function of the
// program's. To read a source, a cache or shuffle files again is no waste.
func costsWork(call *run.Call) bool {
	seen := map[*run.Call]bool{}
	var costs func(*run.Call) bool
	costs = func(call *run.Call) bool {
		if seen[call] || len(call.Shuffles) > 0 {
			return false
		}
		seen[call] = true
		return call.HasFunctions() || slices.ContainsFunc(call.Sources, func(input *run.RDD) bool { return !input.WasCached && costs(input.Maker) })
	}
	return costs(call)
}
