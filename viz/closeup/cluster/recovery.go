package cluster

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const (
	maxRDDs  = 8
	maxTiles = 24
)

// bill is the work that only faults made necessary.
type bill struct {
	// again has the partitions of each RDD that were computed again.
	again                     map[int]map[int]bool
	partitions, records       int
	failed, stages, refetched int
	// spared counts the partitions that recovery found in the cache.
	spared               int
	extraMs, totalMs     float64
	accumulators         []*tally
	rolledBack, requeued bool
	aborted              *run.Abort
	// survived counts the cached partitions that outlasted a fault as copies.
	survived int
}

// tally is an accumulator's final value, and what repeated work added to it.
type tally struct {
	trace.AccumulatorUpdate
	twice []string
}

func billOf(model *run.Run) bill {
	b, tallies := bill{again: map[int]map[int]bool{}}, map[int]*tally{}
	for _, job := range model.Jobs {
		b.addDecisions(job)
		for _, task := range job.Tasks {
			b.addTask(task)
			for _, update := range task.Accumulators {
				if tallies[update.ID] == nil {
					tallies[update.ID] = &tally{}
					b.accumulators = append(b.accumulators, tallies[update.ID])
				}
				t := tallies[update.ID]
				if t.AccumulatorUpdate = update; update.Repeated {
					t.twice = append(t.twice, update.Added)
				}
			}
		}
	}
	b.survived = value.Sum(model.Faults, func(fault *run.Fault) int { return len(fault.Survived) })
	b.accumulators = slices.DeleteFunc(b.accumulators, func(t *tally) bool { return len(t.twice) == 0 })
	return b
}

func (b *bill) addDecisions(job *run.Job) {
	b.stages += len(value.Kept(job.Attempts, func(attempt *run.Attempt) bool { return attempt.Recovery }))
	b.rolledBack, b.requeued, b.aborted = b.rolledBack || job.RolledBack, b.requeued || job.Requeued, cmp.Or(job.Abort, b.aborted)
}

func (b *bill) addTask(task *run.Task) {
	b.extraMs, b.totalMs = b.extraMs+task.RecoveryMs, b.totalMs+task.EndMs-task.StartMs
	if task.Outcome != trace.TaskSucceeded {
		b.failed++
	}
	for _, computed := range task.Computed {
		if computed.Recovery && computed.FromCache {
			b.spared++
		}
		if !computed.Recovery || computed.FromCache || task.Outcome != trace.TaskSucceeded {
			continue
		}
		if b.again[computed.RDD] == nil {
			b.again[computed.RDD] = map[int]bool{}
		}
		b.again[computed.RDD][computed.Partition] = true
		b.partitions, b.records = b.partitions+1, b.records+computed.Count
		for _, read := range task.Reads {
			if read.RDD == computed.RDD {
				b.refetched += read.Records()
			}
		}
	}
}

// RecoveryCost shows the bill for a run in which faults have struck.
func RecoveryCost(model *run.Run) picture.View {
	sheet, b := picture.NewSheet(), billOf(model)
	y := 0.0
	for _, fault := range model.Faults[:min(len(model.Faults), 3)] {
		y = sheet.Heading(y, "✕ "+FaultName(model, fault.Fault), picture.Broken) - 4
	}
	y = drawRecomputed(sheet, model, b, y+8)
	y = sheet.Meters(picture.Across(y, 0),
		picture.Meter{Label: wording.WorkNeeded.With(), Value: b.totalMs - b.extraMs, Amount: Duration(b.totalMs - b.extraMs), Tone: picture.Muted},
		picture.Meter{Label: wording.WorkExtra.With(), Value: b.extraMs, Amount: "+" + Duration(b.extraMs), Tone: picture.Broken})
	y = drawCounts(sheet, y+8, b)

	sheet.KeyFrame(costCaption(b))
	for _, t := range b.accumulators[:min(len(b.accumulators), 2)] {
		name, twice := cmp.Or(t.Name, wording.AnAccumulator.With()), total(t.twice)
		frame := sheet.KeyFrame(wording.CountsTwice.With("name", name, "total", picture.Brief(t.Total), "twice", picture.Brief(twice)))
		box := picture.Across(y+8, picture.Row+8)
		sheet.Tag(box, wording.TwiceTag.With("name", name, "total", t.Total, "twice", twice), picture.Replan, "accumulator")
		sheet.Box(box, picture.Replan, picture.Hollow, picture.Thick).Only(frame)
		y = box.Bottom()
	}
	return sheet.View(wording.RecoveryTitle.With(), y+4)
}

// drawRecomputed draws a row of partitions for each RDD that was computed again, in part or whole.
func drawRecomputed(sheet *picture.Sheet, model *run.Run, b bill, y float64) float64 {
	ids := slices.SortedFunc(maps.Keys(b.again), func(a, b int) int {
		return cmp.Or(model.RDD(a).Call-model.RDD(b).Call, max(a, -a)-max(b, -b))
	})
	if len(ids) == 0 {
		return y
	}
	for _, id := range ids[:min(len(ids), maxRDDs)] {
		rdd := model.RDD(id)
		bins, row := picture.BinsOf(rdd.Partitions, maxTiles), picture.Area(150, y, 220, picture.Row-2)
		row.W = min(row.W, 36*float64(bins.Count))
		hit := map[int]bool{}
		for partition := range b.again[id] {
			hit[bins.Of(partition)] = true
		}
		sheet.Fitted(row.West().Plus(-8, 0), row.X-8, cmp.Or(rdd.Name, rdd.Operator, rdd.Label()), picture.Ending)
		for bin := range bins.Count {
			if tile := row.Column(bin, bins.Count, 2); hit[bin] {
				sheet.Bar(tile, picture.Broken, "recomputed")
			} else {
				sheet.Box(tile, picture.Muted)
			}
		}
		sheet.Text(row.East().Plus(6, 0), wording.SomeOf.With("n", len(b.again[id]), "all", rdd.Partitions), picture.Muted)
		y += picture.Row + 2
	}
	y = sheet.NoteIfAny(y, wording.AndMore, len(ids)-maxRDDs)
	return sheet.Legend(y, picture.Key{Label: wording.ComputedAgain.With(), Tone: picture.Broken}) + 6
}

func drawCounts(sheet *picture.Sheet, y float64, b bill) float64 {
	counts := []struct {
		n    int
		name string
	}{
		{b.records, wording.RecordsAgain.With()}, {b.refetched, wording.RecordsRefetched.With()},
		{b.stages, wording.StagesAgain.With()}, {b.failed, wording.AttemptsFailed.With()},
	}
	for i, count := range counts {
		box := picture.Across(y, 70).Column(i, len(counts), 6)
		sheet.Box(box, picture.Muted)
		sheet.Fitted(box.North().Plus(0, 16), box.W, phrase.Number(count.n), picture.Large, picture.Bold, picture.Centred, "count")
		sheet.Paragraph(picture.Area(box.X+2, box.Y+28, box.W-4, 0), count.name, picture.Centred, picture.Muted)
	}
	return y + 70
}

func costCaption(b bill) string {
	cost := wording.RecoveryCost.With("n", b.partitions, "time", Duration(b.extraMs))
	if b.partitions == 0 {
		cost = wording.RecoveryTook.With("time", Duration(b.extraMs))
	}
	if b.spared > 0 {
		cost = phrase.Sentences(cost, wording.RecoverySpared.With("n", b.spared))
	}
	switch {
	case b.aborted != nil:
		return wording.RecoveryFailed.With("job", b.aborted.Job)
	case b.extraMs == 0 && b.partitions == 0 && b.survived > 0:
		return wording.RecoveryCopies.With("n", b.survived)
	case b.extraMs == 0 && b.partitions == 0:
		return wording.RecoveryFree.With()
	case b.rolledBack:
		return phrase.Sentences(cost, wording.RecoveryWhole.With())
	case b.stages > 0:
		return phrase.Sentences(cost, wording.RecoveryWide.With())
	case b.requeued:
		return phrase.Sentences(cost, wording.RecoveryRequeued.With())
	case b.refetched > 0:
		return phrase.Sentences(cost, wording.RecoveryRefetch.With())
	case b.failed > 0:
		return phrase.Sentences(cost, wording.RecoveryRetry.With())
	}
	return phrase.Sentences(cost, wording.RecoveryNarrow.With())
}

// total adds up numbers, and lists anything else.
func total(values []string) string {
	var sum float64
	for _, text := range values {
		number, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return phrase.List(values)
		}
		sum += number
	}
	return strconv.FormatFloat(sum, 'f', -1, 64)
}
