package cluster

import (
	"slices"
	"strconv"

	"shufflescope/engine/run"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const (
	tileHeight = 24.0
	shelfPitch = 28.0
	// shelfLabel is the room for a pile's name, left of its tiles.
	shelfLabel = 72.0
)

// floor is the executors, one under another. Each has a shelf for every pile that it holds a part of.
type floor struct {
	model *run.Run
	boxes []picture.Rect
	// shelves has each executor's blocks, by pile.
	shelves [][][]run.Block
}

// drawFloor draws the executors' boxes across area, from its top down.
func drawFloor(sheet *picture.Sheet, model *run.Run, area picture.Rect, blocks []run.Block) floor {
	f := floor{model: model, shelves: make([][][]run.Block, model.Cluster.Executors)}
	for _, b := range blocks {
		shelves := f.shelves[b.Executor]
		at := slices.IndexFunc(shelves, func(shelf []run.Block) bool { return shelf[0].Pile == b.Pile })
		if at < 0 {
			at, shelves = len(shelves), append(shelves, nil)
		}
		shelves[at] = append(shelves[at], b)
		f.shelves[b.Executor] = shelves
	}
	y := area.Y
	for executor, shelves := range f.shelves {
		box := picture.Area(area.X, y, area.W, picture.Row+4+shelfPitch*float64(max(len(shelves), 1)))
		f.boxes, y = append(f.boxes, box), box.Bottom()+8
		sheet.Box(box, picture.Muted, "executor")
		name := wording.ExecutorName.With("n", executor)
		sheet.Text(picture.At(box.X+8, box.Y+13), name, picture.Bold)
		sheet.Text(picture.At(box.X+14+picture.Measure(name, picture.Bold), box.Y+13), equipment(value.CountOf(model.Cluster.Slots, executor), model.Cluster.GPUs), picture.Muted)
	}
	return f
}

func (f floor) bottom() float64 { return f.boxes[len(f.boxes)-1].Bottom() + 8 }

// shelf is the place of an executor's i-th shelf.
func (f floor) shelf(executor, i int, width float64) picture.Rect {
	box := f.boxes[executor]
	return picture.Area(box.X+8, box.Y+picture.Row+1+shelfPitch*float64(i), width, tileHeight)
}

// stock draws every shelf, width wide, in the group that on gives for it, and passes each tile to decorate.
// It returns the x where each executor's longest shelf ends.
func (f floor) stock(width float64, on func(shelf []run.Block) *picture.Shape, decorate func(b run.Block, tile *picture.Shape, at picture.Rect)) (ends []float64) {
	ends = make([]float64, len(f.shelves))
	for executor, shelves := range f.shelves {
		for i, shelf := range shelves {
			area, group := f.shelf(executor, i, width), on(shelf)
			group.Fitted(area.West(), shelfLabel-4, pileName(f.model, shelf[0].Pile), pileTone(shelf[0].Pile))
			numbers := value.Mapped(shelf, func(b run.Block) int { return b.Partition })
			area.X, area.W = area.X+shelfLabel, area.W-shelfLabel
			ends[executor] = max(ends[executor], drawTiles(group, area, numbers, pileTone(shelf[0].Pile), func(j int, tile *picture.Shape, at picture.Rect) { decorate(shelf[j], tile, at) }))
		}
	}
	return ends
}

// drawTiles draws numbered squares in a row, and counts those that do not fit. It returns the x after them.
func drawTiles(on *picture.Shape, area picture.Rect, numbers []int, tone picture.Style, decorate func(i int, tile *picture.Shape, at picture.Rect)) float64 {
	x := area.X
	for i, number := range numbers {
		text := strconv.Itoa(number)
		at := picture.Area(x, area.Y, max(tileHeight, picture.Measure(text)+12), tileHeight)
		rest := 0.0
		if i < len(numbers)-1 {
			rest = picture.Measure("+"+strconv.Itoa(len(numbers)-i-1)) + 2
		}
		if at.Right()+rest > area.Right() {
			on.Text(at.West(), "+"+strconv.Itoa(len(numbers)-i), picture.Muted)
			return area.Right()
		}
		tile := on.Group(tone, "tile")
		if tone == picture.Shuffle {
			tile.File(at)
		} else {
			tile.Box(at)
		}
		tile.Text(at.Centre().Plus(0, 1), text, picture.Centred, picture.Plain)
		decorate(i, tile, at)
		x = at.Right() + 3
	}
	return x
}

// drawLegend explains the sorts of block that the executors hold.
func (f floor) drawLegend(sheet *picture.Sheet, y float64, hidden int) float64 {
	shelves := slices.Concat(f.shelves...)
	var keys []picture.Key
	for _, cached := range []bool{false, true} {
		if i := slices.IndexFunc(shelves, func(shelf []run.Block) bool { return shelf[0].Cached == cached }); i >= 0 {
			keys = append(keys, picture.Key{Label: pileMeaning(shelves[i][0].Pile), Tone: pileTone(shelves[i][0].Pile)})
		}
	}
	return sheet.NoteIfAny(sheet.Legend(y, keys...), wording.PilesHidden, hidden)
}
