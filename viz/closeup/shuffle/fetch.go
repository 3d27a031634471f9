package shuffle

import (
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const maxFetches, recordsOfBlock, recordsOfResult = 4, 3, 10

// Fetching shows a reducer's column of blocks on the left, and on the right what it makes of them.
func Fetching(model *run.Run, task *run.Task, read trace.ShuffleRead) picture.View {
	shuffle, sheet := model.Shuffle(read.Shuffle), picture.NewSheet()
	local := len(value.Kept(read.Fetches, func(fetch trace.Fetch) bool { return fetch.Local }))
	which := ""
	if len(task.Reads) > 1 {
		which = wording.OneOfShuffles.With("rdd", model.ShuffledName(read.Shuffle), "n", len(task.Reads))
	}
	sheet.Frame(phrase.Sentences(which, wording.StationFetches.With("partition", task.Partition, "executor", task.Executor, "n", len(read.Fetches), "local", local, "remote", len(read.Fetches)-local)))

	var result trace.Sample
	if i := slices.IndexFunc(task.Computed, func(c trace.ComputedPartition) bool { return c.RDD == read.RDD }); i >= 0 {
		result = task.Computed[i].Sample
	}
	verb, caption := outcome(model.RDD(read.RDD), shuffle, read.Records(), result.Count)
	reducer, card, made := picture.Area(246, 2, picture.Right-246, 0), sheet.Group(), sheet.Group().From(sheet.KeyFrame(caption))
	reducer.H = made.Sample(picture.Area(reducer.X+6, reducer.Y+picture.Row+4, reducer.W-12, 0), result, recordsOfResult, picture.Plain, "made") + 4
	card.Box(reducer, picture.Done)
	card.Fitted(picture.At(reducer.X+6, reducer.Y+14), reducer.W-12, verb, picture.Bold)

	y, shown := 2.0, read.Fetches[:min(len(read.Fetches), maxFetches)]
	for i, fetch := range shown {
		box, card := picture.Area(picture.Left, y, 196, 0), sheet.Group()
		box.H = sheet.Sample(picture.Area(box.X+6, y+picture.Row, box.W-12, 0), blockOf(shuffle, fetch), recordsOfBlock, picture.Plain) + 5 - y
		way, styles := wording.BlockRemote, []picture.Style{picture.Shuffle, picture.Dashed}
		if fetch.Local {
			way, styles = wording.BlockLocal, []picture.Style{picture.Narrow}
		}
		card.Box(box, styles...)
		card.Fitted(picture.At(box.X+6, y+12), box.W-12, way.With("mapper", fetch.Mapper), styles[0])
		sheet.Sweep(box.East(), picture.At(reducer.X, reducer.Y+reducer.H*float64(i+1)/float64(len(shown)+1)), styles...)
		y = box.Bottom() + 6
	}
	y = max(y, reducer.Bottom()+6)
	y = sheet.NoteIfAny(y, wording.BlocksHidden, len(read.Fetches)-len(shown))
	return sheet.View(wording.FetchTitle.With("partition", task.Partition, "stage", task.Stage), y)
}

func outcome(reader *run.RDD, shuffle *run.Shuffle, in, out int) (verb, caption string) {
	switch {
	case shuffle.KeyOrdering:
		return wording.SortedByKey.With(), wording.ReducerSorts.With("n", in)
	case len(reader.Dependencies) > 1:
		return wording.GroupedWithOther.With(), wording.ReducerCogroups.With("in", in, "out", out)
	case shuffle.Aggregator != "":
		return wording.MergedByKey.With(), wording.ReducerMerges.With("in", in, "out", out)
	}
	return wording.AsFetched.With(), wording.ReducerReads.With("n", in)
}

func blockOf(shuffle *run.Shuffle, fetch trace.Fetch) trace.Sample {
	if write := shuffle.Writes[fetch.Mapper]; write != nil {
		if i := slices.IndexFunc(write.Blocks, func(b trace.Block) bool { return b.Reducer == fetch.Reducer }); i >= 0 {
			return write.Blocks[i].Sample
		}
	}
	return trace.Sample{Count: fetch.Records}
}
