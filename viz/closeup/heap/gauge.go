// Package heap draws what becomes of Spark's memory.
//
//	gauge.go     each executor's execution and storage, through one stage
//	moments.go   the moments of a stage that the gauge shows
//	spill.go     sorted runs leave for the disk, and are merged back
//	overflow.go  what filled a task's memory, or the driver's
package heap

import (
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const (
	mostGauges = 4
	barHeight  = 40.0
	diskWidth  = 76.0
	// gaugePitch has room for a name, the bar, and what falls out of it.
	gaugePitch = picture.Line + 3 + barHeight + picture.Row + 14
	// Blocks that would be narrower than leastBlock are drawn as one.
	leastBlock = 8.0
)

// gauges is the bars of some JVMs, and what is in them at the moment being drawn.
type gauges struct {
	model  *run.Run
	layout *trace.MemoryLayout
	bars   map[int]picture.Rect
	// shown are the JVMs in order, each by the number of its executor.
	shown []int

	cache run.Cache
	work  map[int]execution
	runs  map[int]int
	// drawn has where each block was in the last frame.
	drawn map[trace.CachedPartition]picture.Rect
}

// execution is what the tasks in one JVM hold: each as much as the one that is shown.
type execution struct {
	task *run.Task
	held int64
}

// Gauge shows execution and storage in each executor, as the tasks of a stage run.
func Gauge(model *run.Run, attempt *run.Attempt) picture.View {
	sheet := picture.NewSheet()
	g := &gauges{model: model, layout: attempt.Tasks[0].Memory.Layout, bars: map[int]picture.Rect{}, work: map[int]execution{}, runs: map[int]int{}}
	blocks := attempt.Cache.Blocks()
	for _, block := range blocks {
		g.cache.Put(block)
	}
	l, moments := g.layout, g.momentsOf(attempt)
	top := sheet.Note(0, wording.GaugeScale.With("unified", size(l.Unified), "heap", size(l.Heap), "reserved", size(l.Reserved), "fraction", l.Fraction)) + 6
	hidden := g.drawBars(sheet, top, moments)

	contents, opens := sheet.Slot(), wording.GaugeOpens
	if l.Local {
		opens = wording.GaugeOpensLocal
	}
	frame := sheet.Frame(opens.With("unified", size(l.Unified)))
	g.drawContents(contents.At(frame), frame)
	told := map[string]bool{}
	for _, m := range moments {
		g.apply(m)
		if !m.drawn || !slices.Contains(g.shown, m.jvm) {
			continue
		}
		frame = sheet.Add(picture.Frame{Caption: m.caption, InStory: m.teaches != "" && !told[m.teaches]})
		told[m.teaches] = true
		on := contents.At(frame)
		g.drawOutcasts(on, frame, m)
		g.drawContents(on, frame)
	}
	clear(g.work)
	clear(g.runs)
	frame = sheet.Add(picture.Frame{Caption: g.closing(attempt), InStory: len(g.cache.Blocks()) > 0})
	g.drawContents(contents.At(frame), frame)

	y := sheet.Legend(top+gaugePitch*float64(len(g.shown)), picture.Key{Label: wording.StorageKey.With(), Tone: picture.Done}, picture.Key{Label: wording.ExecutionKey.With(), Tone: picture.Narrow})
	if slices.ContainsFunc(moments, func(m moment) bool { return m.held > 0 && m.task.Memory.Sharing > 1 }) {
		y = sheet.Note(y, wording.OthersNote.With())
	}
	for _, m := range moments {
		blocks = append(blocks, value.Mapped(m.moves, func(move trace.BlockMove) trace.CachedBlock { return move.CachedBlock })...)
	}
	if len(blocks) > 0 && executes(attempt) && l.Protected > 0 {
		for _, jvm := range g.shown {
			under := picture.At(g.bars[jvm].X, g.bars[jvm].Bottom()+2)
			sheet.Line([]picture.Point{under, under.Plus(0, 4), under.Plus(g.width(l.Protected), 4), under.Plus(g.width(l.Protected), 0)}, picture.Done)
		}
		y = sheet.Note(y, wording.ProtectedNote.With("size", size(l.Protected)))
	}
	if slices.ContainsFunc(blocks, func(b trace.CachedBlock) bool { return b.Estimated }) {
		y = sheet.Note(y, wording.EstimatedNote.With())
	}
	return sheet.View(wording.GaugeTitle.With("stage", attempt.Stage), sheet.NoteIfAny(y, wording.JVMsHidden, hidden))
}

func (g *gauges) jvmOf(executor int) int {
	if g.layout.Local {
		return 0
	}
	return executor
}

// drawBars draws the empty gauges, first of the JVMs in which something happens, and counts those left out.
func (g *gauges) drawBars(sheet *picture.Sheet, top float64, moments []moment) (hidden int) {
	busy := value.Mapped(value.Kept(moments, func(m moment) bool { return m.drawn }), func(m moment) int { return m.jvm })
	all := value.Distinct(append(busy, value.Tabulated(g.model.Cluster.Executors, g.jvmOf)...))
	g.shown = slices.Sorted(slices.Values(all[:min(len(all), mostGauges)]))
	for i, jvm := range g.shown {
		y, name := top+gaugePitch*float64(i), wording.ExecutorName.With("n", jvm)
		if g.layout.Local {
			name = wording.LocalJVM.With()
		}
		g.bars[jvm] = picture.Area(picture.Left, y+picture.Line+3, picture.Right-picture.Left-diskWidth-10, barHeight)
		sheet.Text(picture.At(picture.Left, y+picture.Line/2), name, picture.Bold)
		sheet.Box(g.bars[jvm], picture.Plain, "gauge")
		sheet.Text(picture.At(g.disk(jvm).Centre().X, y+picture.Line/2), wording.DiskLabel.With(), picture.Muted, picture.Centred)
		sheet.Box(g.disk(jvm), picture.Muted)
	}
	return len(all) - len(g.shown)
}

func (g *gauges) disk(jvm int) picture.Rect {
	return picture.Area(picture.Right-diskWidth, g.bars[jvm].Y, diskWidth, barHeight)
}

func (g *gauges) width(bytes int64) float64 {
	return g.bars[g.shown[0]].W * min(1, float64(bytes)/float64(max(g.layout.Unified, 1)))
}

func (g *gauges) blocksIn(jvm int, place trace.BlockPlace) []trace.CachedBlock {
	return value.Kept(g.cache.Blocks(), func(b trace.CachedBlock) bool { return b.Place == place && g.jvmOf(b.Executor) == jvm })
}

func bytesOf(blocks []trace.CachedBlock) int64 {
	return value.Sum(blocks, func(b trace.CachedBlock) int64 { return b.Bytes })
}

// drawContents fills each bar with storage from the left and execution from the right.
func (g *gauges) drawContents(on *picture.Shape, frame int) {
	before := g.drawn
	g.drawn = map[trace.CachedPartition]picture.Rect{}
	for _, jvm := range g.shown {
		bar, blocks := g.bars[jvm], g.blocksIn(jvm, trace.InMemory)
		free := g.layout.Unified - bytesOf(blocks)
		for x := bar.X; len(blocks) > 0; {
			n := 1
			for n < len(blocks) && blocks[n].RDD == blocks[0].RDD && g.width(blocks[n].Bytes) < leastBlock {
				n++
			}
			at := picture.Area(x, bar.Y, max(2, g.width(bytesOf(blocks[:n]))), bar.H)
			shape := g.drawBlocks(on, at, blocks[:n])
			if was, known := before[blocks[0].CachedPartition]; known && was.X != at.X {
				shape.Arrives(frame, was.X-at.X, 0)
			} else if !known {
				shape.Arrives(frame, 0, -picture.Line)
			}
			for _, b := range blocks[:n] {
				g.drawn[b.CachedPartition] = at
			}
			x, blocks = x+g.width(bytesOf(blocks[:n])), blocks[n:]
		}
		if work := g.work[jvm]; work.held > 0 {
			free -= g.drawExecution(on, bar, work, free)
		}
		on.Text(picture.At(bar.Right(), bar.Y-3-picture.Line/2), wording.GaugeFree.With("size", size(free)), picture.Muted, picture.Ending)
		g.drawDisk(on, jvm)
	}
}

func (g *gauges) drawBlocks(on *picture.Shape, at picture.Rect, blocks []trace.CachedBlock) *picture.Shape {
	first := blocks[0]
	name := g.model.RDD(first.RDD).Label()
	shape := on.Group(picture.Done, "block").Tip(wording.BlocksTip.With("n", len(blocks), "rdd", name, "size", sizeOf(bytesOf(blocks), first.Estimated)))
	if len(blocks) == 1 {
		shape.Tip(wording.BlockTip.With("partition", first.Partition, "rdd", name, "size", sizeOf(first.Bytes, first.Estimated)))
		name = g.label(first.CachedPartition)
	}
	shape.Box(at, picture.Thick)
	if !drawLabels(shape, at, name, size(bytesOf(blocks))) && len(blocks) == 1 {
		drawLabels(shape, at, phrase.Number(first.Partition))
	}
	return shape
}

// drawLabels writes as many of the lines in a box as fit, and reports whether the first did.
func drawLabels(on *picture.Shape, box picture.Rect, lines ...string) bool {
	if at := slices.IndexFunc(lines, func(line string) bool { return picture.Measure(line)+6 > box.W }); at >= 0 {
		lines = lines[:at]
	}
	for i, line := range lines {
		on.Text(box.Centre().Plus(0, (picture.Line-2)*(float64(i)-float64(len(lines)-1)/2)), line, picture.Centred, picture.Plain)
	}
	return len(lines) > 0
}

func (g *gauges) label(block trace.CachedPartition) string {
	return wording.BlockLabel.With("rdd", g.model.RDD(block.RDD).Label(), "partition", block.Partition)
}

// drawExecution returns the bytes that the task and those beside it take of what is free.
func (g *gauges) drawExecution(on *picture.Shape, bar picture.Rect, work execution, free int64) int64 {
	all := min(work.held*int64(work.task.Memory.Sharing), free)
	held := min(work.held, all)
	if others := picture.Area(bar.Right()-g.width(all), bar.Y, g.width(all-held), bar.H); others.W >= 1 {
		beside := on.Group(picture.Narrow).Tip(wording.GaugeOthers.With())
		beside.Box(others)
		beside.Hatch(others)
	}
	own := picture.Area(bar.Right()-max(2, g.width(held)), bar.Y, max(2, g.width(held)), bar.H)
	shape := on.Group(picture.Narrow, "execution").Tip(size(held))
	shape.Box(own, picture.Thick)
	drawLabels(shape, own, wording.GaugeTask.With("partition", work.task.Partition), size(held))
	return all
}

func (g *gauges) drawDisk(on *picture.Shape, jvm int) {
	var lines []string
	if n := len(g.blocksIn(jvm, trace.OnDisk)); n > 0 {
		lines = append(lines, wording.DiskBlocks.With("n", n))
	}
	if g.runs[jvm] > 0 {
		lines = append(lines, wording.DiskRuns.With("n", g.runs[jvm]))
	}
	drawLabels(on, g.disk(jvm), lines...)
}

// drawOutcasts draws under the bar what has just left it, or has found no place in it.
func (g *gauges) drawOutcasts(on *picture.Shape, frame int, m moment) {
	if m.tag == "" {
		return
	}
	bar := g.bars[m.jvm]
	at := picture.Area(bar.X, bar.Bottom()+9, min(picture.Measure(m.tag)+14, bar.W), picture.Row)
	from := picture.At(at.X, at.Y+picture.Line)
	if len(m.moves) > 0 && m.moves[0].From == trace.InMemory {
		was := g.drawn[m.moves[0].CachedPartition]
		from, at.X = picture.At(was.X, bar.Y), max(bar.X, min(was.X, bar.Right()-at.W))
	}
	tone := picture.Broken
	switch {
	case len(m.moves) == 0:
		tone = picture.Shuffle
	case m.moves[0].Place == trace.OnDisk:
		tone, at.X = picture.Done, bar.Right()-at.W
		disk := g.disk(m.jvm).South()
		on.Curve(at.East(), picture.At(disk.X, at.East().Y), picture.At(disk.X, at.East().Y), disk, picture.Done)
	}
	on.Tag(at, m.tag, tone, "outcast").Arrives(frame, from.X-at.X, from.Y-at.Y)
}

func size(bytes int64) string { return wording.ByteSize(bytes) }

func sizeOf(bytes int64, estimated bool) string {
	if estimated {
		return wording.AboutSize.With("size", size(bytes))
	}
	return size(bytes)
}

func records(n int) string { return wording.Records.With("n", n) }
