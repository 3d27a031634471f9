package cluster

import (
	"slices"
	"strconv"

	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/history"
	"shufflescope/viz/wording/say"
)

const (
	tileHeight = 22.0
	shelfPitch = 25.0
	// shelfLabel is the room for a pile's name, left of its tiles.
	shelfLabel = 72.0
)

// floor is the executors, one under another. Each has a shelf for every pile that it holds a part of.
type floor struct {
	run   *history.Run
	boxes []picture.Rect
	// shelves has each executor's blocks, by pile.
	shelves [][][]block
}

// drawFloor draws the executors' boxes across area, from its top down.
func drawFloor(sheet *picture.Sheet, run *history.Run, area picture.Rect, blocks []block) floor {
	f := floor{run: run, shelves: make([][][]block, run.Cluster.Executors)}
	for _, b := range blocks {
		shelves := f.shelves[b.executor]
		at := slices.IndexFunc(shelves, func(shelf []block) bool { return shelf[0].pile == b.pile })
		if at < 0 {
			at, shelves = len(shelves), append(shelves, nil)
		}
		shelves[at] = append(shelves[at], b)
		f.shelves[b.executor] = shelves
	}
	y := area.Y
	for executor, shelves := range f.shelves {
		box := picture.Area(area.X, y, area.W, picture.Row+4+shelfPitch*float64(max(len(shelves), 1)))
		f.boxes, y = append(f.boxes, box), box.Bottom()+8
		sheet.Box(box, picture.Muted, "executor")
		name := say.ExecutorName.With(executor)
		sheet.Text(picture.At(box.X+8, box.Y+13), name, picture.Bold)
		sheet.Text(picture.At(box.X+14+picture.Measure(name, picture.Bold), box.Y+13), say.Slots.With(slotsOf(run, executor)), picture.Muted)
	}
	return f
}

func slotsOf(run *history.Run, executor int) (slots int) {
	for _, owner := range run.Cluster.Slots {
		if owner == executor {
			slots++
		}
	}
	return slots
}

func (f floor) bottom() float64 { return f.boxes[len(f.boxes)-1].Bottom() + 8 }

// shelf is the place of an executor's i-th shelf.
func (f floor) shelf(executor, i int, width float64) picture.Rect {
	box := f.boxes[executor]
	return picture.Area(box.X+8, box.Y+picture.Row+1+shelfPitch*float64(i), width, tileHeight)
}

// stock draws every shelf, width wide, in the group that on gives for it, and passes each tile to decorate.
func (f floor) stock(width float64, on func(shelf []block) *picture.Shape, decorate func(b block, tile *picture.Shape, at picture.Rect)) {
	for executor, shelves := range f.shelves {
		for i, shelf := range shelves {
			area, group := f.shelf(executor, i, width), on(shelf)
			group.Fitted(area.West(), shelfLabel-4, shelf[0].name(f.run), shelf[0].tone())
			numbers := make([]int, len(shelf))
			for j, b := range shelf {
				numbers[j] = b.partition
			}
			area.X, area.W = area.X+shelfLabel, area.W-shelfLabel
			drawTiles(group, area, numbers, shelf[0].tone(), func(j int, tile *picture.Shape, at picture.Rect) { decorate(shelf[j], tile, at) })
		}
	}
}

// drawTiles draws numbered squares in a row, and counts those that do not fit.
func drawTiles(on *picture.Shape, area picture.Rect, numbers []int, tone picture.Style, decorate func(i int, tile *picture.Shape, at picture.Rect)) {
	x := area.X
	for i, number := range numbers {
		text := strconv.Itoa(number)
		at := picture.Area(x, area.Y, max(tileHeight, picture.Measure(text)+8), tileHeight)
		rest := 0.0
		if i < len(numbers)-1 {
			rest = picture.Measure("+"+strconv.Itoa(len(numbers)-i-1)) + 2
		}
		if at.Right()+rest > area.Right() {
			on.Text(at.West(), "+"+strconv.Itoa(len(numbers)-i), picture.Muted)
			return
		}
		decorate(i, on.Tag(at, text, tone, "tile"), at)
		x = at.Right() + 2
	}
}

func drawLegend(sheet *picture.Sheet, y float64, hidden int) float64 {
	y = sheet.Legend(y,
		picture.Key{Label: say.MapOutputKey.With(), Styles: []picture.Style{picture.Shuffle}},
		picture.Key{Label: say.CachedKey.With(), Styles: []picture.Style{picture.Done}},
		picture.Key{Label: say.TaskKey.With(), Styles: []picture.Style{picture.Narrow}})
	if hidden > 0 {
		return sheet.Note(y, say.PilesHidden.With(hidden))
	}
	return y
}
