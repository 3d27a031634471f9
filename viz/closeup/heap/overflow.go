package heap

import (
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// piece is a part of what had to fit.
type piece struct {
	label string
	bytes int64
	tone  picture.Style
}

// strips lays what had to fit against the room for it, on one scale.
type strips struct {
	limit, most int64
}

func (s strips) x(bytes int64) float64 {
	return picture.Left + (picture.Right-picture.Left)*float64(bytes)/float64(max(s.limit, s.most, 1))
}

// drawLimit draws the room as a box, and returns the y under it.
func (s strips) drawLimit(on *picture.Shape, y float64, label string) float64 {
	y = on.Heading(y, label)
	on.Box(picture.Area(picture.Left, y, max(2, s.x(s.limit)-picture.Left), picture.Row), picture.Muted, picture.Thick, "limit")
	return y + picture.Row + 10
}

// draw lays the pieces end to end, marks what lies beyond the limit, and returns the y under them.
func (s strips) draw(on *picture.Shape, y float64, heading string, pieces ...piece) float64 {
	y = on.Heading(y, heading) + 3
	on.Box(picture.Area(picture.Left, y-4, max(2, s.x(s.limit)-picture.Left), barHeight+8), picture.Muted, picture.Dashed)
	var from int64
	for _, p := range value.Kept(pieces, func(p piece) bool { return p.bytes > 0 }) {
		at := picture.Area(s.x(from), y, max(2, s.x(from+p.bytes)-s.x(from)), barHeight)
		shape := on.Group(p.tone, "piece").Tip(p.label + ": " + size(p.bytes))
		shape.Box(at)
		drawLabels(shape, at, p.label, size(p.bytes))
		from += p.bytes
	}
	edge, under := s.x(s.limit), y+barHeight+4
	if from <= s.limit {
		return under + 14
	}
	on.Bar(picture.Area(edge, under, s.x(from)-edge, 6), picture.Broken, "excess")
	on.Text(picture.At(s.x(from), under+8+picture.Line/2), wording.Excess.With("size", size(from-s.limit)), picture.Broken, picture.Ending)
	return under + 12 + picture.Line
}

// OutOfMemory shows what filled the memory of a task that failed.
func OutOfMemory(model *run.Run, task *run.Task, holder *trace.Holder) picture.View {
	sheet, short := picture.NewSheet(), holder.Shortage
	title, scale := wording.NoMemoryTitle.With("partition", task.Partition), strips{short.Limit, max(short.Wanted, holder.Expected.Bytes)}
	if short.Reason == trace.HeapFull {
		bytes := sizeOf(short.Wanted, true)
		sheet.KeyFrame(wording.GroupFills.With("task", task.Partition, "n", holder.Taken.Records, "size", bytes, "limit", size(short.Limit)))
		y := scale.drawLimit(sheet.Shape, 0, wording.HeapLimit.With("size", size(short.Limit)))
		return sheet.View(title, scale.draw(sheet.Shape, y, wording.OneGroup.With("records", records(holder.Taken.Records), "size", bytes), piece{wording.PieceGroup.With(), short.Wanted, picture.Broken}))
	}

	fills := wording.NothingToGive
	if holder.Kind == trace.JoinTable {
		fills = wording.TableFills
	}
	sheet.KeyFrame(fills.With("task", task.Partition, "records", records(holder.Taken.Records), "holder", wording.Holders[holder.Kind].With(), "wanted", size(short.Wanted), "limit", size(short.Limit)))
	y := scale.drawLimit(sheet.Shape, 0, wording.ShareLimit.With("size", size(short.Limit)))
	y = scale.draw(sheet.Shape, y, wording.TaskWanted.With("size", size(short.Wanted)),
		piece{wording.PieceHeld.With(), short.Wanted - holder.Refused, picture.Narrow}, piece{wording.PieceRefused.With(), holder.Refused, picture.Broken})
	if all := holder.Expected; all.Records > 0 {
		caption, pieces := wording.TableNoSpill.With(), []piece{{wording.PieceTable.With(), all.Bytes, picture.Narrow}}
		if hot := hottestKey(model, task, all.Records); 2*hot.Count > all.Records {
			its := all.Bytes * int64(hot.Count) / int64(all.Records)
			caption = phrase.Sentences(caption, wording.TableIsSkewed.With("key", picture.Brief(hot.Key), "n", hot.Count, "all", all.Records))
			pieces = []piece{{wording.PieceHotKey.With("key", picture.Brief(hot.Key)), its, picture.Shuffle}, {wording.PieceRest.With(), all.Bytes - its, picture.Narrow}}
		}
		y = scale.draw(sheet.Group().From(sheet.KeyFrame(caption)), y, wording.TableInAll.With("records", records(all.Records), "size", size(all.Bytes)), pieces...)
	}
	return sheet.View(title, y)
}

// hottestKey is the most frequent that is known of the shuffle from which a task read so many records.
func hottestKey(model *run.Run, task *run.Task, read int) (hot trace.KeyCount) {
	for _, side := range task.Reads {
		output := model.Shuffle(side.Shuffle).Output
		if side.Records() != read || output == nil {
			continue
		}
		for _, fetch := range side.Fetches {
			// A task that reads only a piece of a reducer may lack some of the key's rows.
			if reducer := output.Reducers[fetch.Reducer]; len(reducer.TopKeys) > 0 && reducer.Records <= read && reducer.TopKeys[0].Count > hot.Count {
				hot = reducer.TopKeys[0]
			}
		}
	}
	return hot
}

// mostSenders is how many pieces the tasks' results are drawn in.
const mostSenders = 8

// Overrun shows what the driver was sent, against what it takes.
func Overrun(job *run.Job, over run.Overrun) picture.View {
	senders := value.Kept(job.Tasks, func(task *run.Task) bool { return task.Write == nil && task.Outcome == trace.TaskSucceeded })
	var pieces []piece
	for some := range slices.Chunk(senders, max(1, (len(senders)+mostSenders-1)/mostSenders)) {
		label := wording.GaugeTask.With("partition", some[0].Partition)
		if len(some) > 1 {
			label = wording.TasksTogether.With("first", some[0].Partition, "last", some[len(some)-1].Partition)
		}
		pieces = append(pieces, piece{label, value.Sum(some, func(task *run.Task) int64 { return task.Memory.Sent }), picture.Narrow})
	}
	sent := value.Sum(pieces, func(p piece) int64 { return p.bytes })
	sheet, scale := picture.NewSheet(), strips{over.Limit, max(over.Wanted, sent)}

	limit, arrives, ends := wording.HeapLimit.With("size", size(over.Limit)), wording.ResultsPile, wording.ResultsFill
	heading, whole := wording.ResultsTotal, piece{records(over.Records), over.Wanted, picture.Broken}
	if over.Table {
		arrives, ends, heading, whole.label = wording.TableCollected, wording.TableFillsHeap, wording.BroadcastTotal, wording.PieceTable.With()
	}
	switch over.Reason {
	case trace.ResultsLarge:
		limit, ends = wording.KeyLimit.With("key", conf.MaxResultSize.Name, "size", size(over.Limit)), wording.ResultsRefused
	case trace.TableLarge:
		limit, ends = wording.KeyLimit.With("key", conf.MaxBroadcastSize.Name, "size", size(over.Limit)), wording.TableRefused
	}
	sheet.KeyFrame(arrives.With("n", len(senders), "records", records(over.Records), "size", size(sent)))
	y := scale.draw(sheet.Shape, scale.drawLimit(sheet.Shape, 0, limit), wording.ResultsHeading.With("size", size(sent)), pieces...)
	y = sheet.NoteIfAny(y, wording.TasksNotRun, len(job.Partitions)-len(senders))
	last := sheet.KeyFrame(ends.With("size", size(over.Wanted), "limit", size(over.Limit)))
	if over.Reason != trace.ResultsLarge {
		y = scale.draw(sheet.Group().From(last), y, heading.With("records", records(over.Records), "size", size(over.Wanted)), whole)
	}
	return sheet.View(wording.OverrunTitle.With(), y)
}
