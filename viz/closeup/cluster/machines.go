package cluster

import (
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const (
	pilesAtWork = 4
	shelfWidth  = 172.0
	tasksLeft   = 300.0
	// busX is where the driver's line to the executors runs.
	busX = picture.Right - 4
)

// work is what a stage's tasks did, by executor.
type work struct {
	partitions [][]int
	// fetched[from][to] is the records that moved between two executors.
	fetched       [][]int
	local, remote int
	made          map[run.Block]bool
	functions     []trace.Function
}

func workOf(model *run.Run, job *run.Job, stage *run.Stage) work {
	executors := model.Cluster.Executors
	w := work{partitions: make([][]int, executors), made: map[run.Block]bool{}}
	w.fetched = value.Tabulated(executors, func(int) []int { return make([]int, executors) })
	for _, task := range job.Tasks {
		if task.Stage != stage.ID || task.Outcome != trace.TaskSucceeded {
			continue
		}
		w.partitions[task.Executor] = append(w.partitions[task.Executor], task.Partition)
		for _, made := range task.Stored() {
			w.made[made] = true
		}
		for _, read := range task.Reads {
			for _, fetch := range read.Fetches {
				w.fetched[fetch.Executor][task.Executor] += fetch.Records
				if fetch.Local {
					w.local += fetch.Records
				} else {
					w.remote += fetch.Records
				}
			}
		}
	}
	for _, id := range stage.RDDs {
		w.functions = append(w.functions, model.RDD(id).Functions...)
	}
	return w
}

// Machines shows a stage that has just run: its functions going out to the
// executors, its fetches, and what it left behind.
func Machines(model *run.Run, job *run.Job, stage *run.Stage) picture.View {
	sheet, w := picture.NewSheet(), workOf(model, job, stage)
	blocks, hidden := model.Stock.Foremost(pilesAtWork)
	driver := picture.Area(picture.Left, 2, busX-22-picture.Left, 34)
	f := drawFloor(sheet, model, picture.Area(picture.Left, driver.Bottom()+12, driver.W, 0), blocks)
	sheet.Box(driver, picture.Plain, picture.Thick)
	sheet.Text(driver.West().Plus(8, 0), wording.Driver.With(), picture.Bold)
	message := picture.Area(70, driver.Y+5, driver.W-72, picture.Row)
	tasks := func(executor int) picture.Rect {
		return picture.Area(tasksLeft, f.shelf(executor, 0, 0).Y, driver.Right()-tasksLeft-4, tileHeight)
	}

	sent := sheet.KeyFrame(sentCaption(stage, w))
	code := wording.BuiltIn.With()
	if len(w.functions) > 0 {
		code = strings.Join(strings.Fields(w.functions[0].Text), " ")
	}
	sheet.Chip(message, code, picture.Active).Only(sent)
	for executor, partitions := range w.partitions {
		if len(partitions) == 0 {
			sheet.Text(tasks(executor).West(), wording.Idle.With(), picture.Muted)
			continue
		}
		door := picture.At(driver.Right(), tasks(executor).Centre().Y)
		wire := sheet.Group(picture.Active, picture.Thick).Only(sent)
		wire.Line([]picture.Point{driver.East(), picture.At(busX, driver.Centre().Y), picture.At(busX, door.Y)})
		wire.Arrow(picture.At(busX, door.Y), door)
		sheet.Text(tasks(executor).West().Plus(0, -picture.Row), wording.TasksLabel.With(), picture.Narrow)
		sheet.Tag(picture.Area(driver.Right()-54, f.boxes[executor].Y+3, 50, 20), wording.CodeTag.With(), picture.Active).Only(sent)
		drawTiles(sheet.Shape, tasks(executor), partitions, picture.Narrow, func(i int, tile *picture.Shape, _ picture.Rect) {
			ref := trace.TaskRef{Job: job.Job, LastRDD: stage.LastRDD, Partition: partitions[i]}
			tile.Opens(address.OfTask(address.Task, ref), wording.OpenTask.With("partition", partitions[i]))
		})
	}

	y := f.drawLegend(sheet, f.bottom(), hidden) + 4
	var fetches *picture.Shape
	if w.local+w.remote > 0 {
		frame := sheet.KeyFrame(wording.FetchedSplit.With("local", w.local, "remote", w.remote))
		fetches = sheet.Group().Only(frame)
		y = sheet.Group().From(frame).Meters(picture.Across(y, 0),
			picture.Meter{Label: wording.LocalFetches.With(), Value: float64(w.local), Amount: wording.Records.With("n", w.local), Tone: picture.Narrow},
			picture.Meter{Label: wording.RemoteFetches.With(), Value: float64(w.remote), Amount: wording.Records.With("n", w.remote), Tone: picture.Shuffle}) + 4
	}

	left := sheet.Add(picture.Frame{Caption: leftCaption(stage, w), InStory: w.caches()})
	ends := f.stock(shelfWidth, func(shelf []run.Block) *picture.Shape {
		if slices.ContainsFunc(shelf, func(b run.Block) bool { return !w.made[b] }) {
			return sheet.Shape
		}
		return sheet.Group().From(left)
	}, func(b run.Block, tile *picture.Shape, at picture.Rect) {
		if w.made[b] {
			tile.Arrives(left, tasksLeft-at.X, tasks(b.Executor).Y-at.Y)
		}
	})
	if fetches != nil {
		drawFetches(fetches, w, slices.Max(ends), tasks)
	}
	if stage.Kind == trace.ResultStage {
		back := sheet.Group(picture.Done, picture.Thick).Only(left)
		for executor, partitions := range w.partitions {
			if doorY := tasks(executor).Centre().Y; len(partitions) > 0 {
				back.Line([]picture.Point{picture.At(driver.Right(), doorY), picture.At(busX, doorY), picture.At(busX, driver.Centre().Y)})
			}
		}
		back.Arrow(picture.At(busX, driver.Centre().Y), driver.East())
		back.Tag(message, wording.ResultsArrive.With())
	}
	return sheet.View(wording.MachinesTitle.With("stage", stage.ID), y)
}

// drawFetches draws a local fetch within its box, and a remote one from box to box.
func drawFetches(on *picture.Shape, w work, shelvesEnd float64, tasks func(int) picture.Rect) {
	executors, most := float64(len(w.fetched)), slices.Max(slices.Concat(w.fetched...))
	for from, row := range w.fetched {
		for to, records := range row {
			if records == 0 {
				continue
			}
			fan := func(other int) float64 { return 22 * ((float64(other)+0.5)/executors - 0.5) }
			start, end := picture.At(shelvesEnd+1, tasks(from).Centre().Y+fan(to)), tasks(to).West().Plus(-3, fan(from))
			styles, tip := []picture.Style{picture.Shuffle, picture.Dashed}, wording.RemoteTip.With("from", from, "records", records, "to", to)
			if from == to {
				styles, tip = []picture.Style{picture.Narrow}, wording.LocalTip.With("n", to, "records", records)
			}
			if 2*records > most {
				styles = append(styles, picture.Thick)
			}
			on.Sweep(start, end, styles...).Tip(tip)
		}
	}
}

func sentCaption(stage *run.Stage, w work) string {
	sent := wording.TasksSent.With("stage", stage.ID, "n", len(slices.Concat(w.partitions...)))
	var copied []string
	for _, function := range w.functions {
		for _, capture := range function.Captures {
			if !capture.Shared && !slices.Contains(copied, capture.Name) {
				copied = append(copied, capture.Name)
			}
		}
	}
	if len(copied) > 0 {
		return phrase.Sentences(sent, wording.CapturesSent.With("names", phrase.List(copied)))
	}
	return sent
}

func leftCaption(stage *run.Stage, w work) string {
	caption := wording.FilesStay.With()
	if stage.Kind == trace.ResultStage {
		caption = wording.ResultsReturn.With()
	}
	if w.caches() {
		return phrase.Sentences(caption, wording.CachedStay.With())
	}
	return caption
}

func (w work) caches() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(w.made)), func(made run.Block) bool { return made.Cached })
}
