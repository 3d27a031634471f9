package ranges

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// A reservoir of up to wholeSlotRows is drawn whole, and of a larger one the first someSlotRows.
const wholeSlotRows, someSlotRows = 10, 8

// maxDraws is how many draws get a frame.
const maxDraws = 40

// Tank draws a reservoir of keys and the draws that change it. The sampler's
// close-up and the reservoir lab share it.
type Tank struct {
	sheet  *picture.Sheet
	size   int
	grid   picture.Grid
	slots  []*picture.Slot
	held   []string
	work   *picture.Slot
	Bottom float64
}

// workHeight is the room above the slots, where a draw is worked out.
const workHeight = 118.0

// NewTank draws an empty reservoir with size slots, wide enough for keys, under y.
func NewTank(sheet *picture.Sheet, y float64, size int, keys []string) *Tank {
	area := picture.Across(y+workHeight+picture.Row, 0)
	t := &Tank{sheet: sheet, size: size, grid: picture.GridFor(area, keys)}
	if size < t.grid.Columns {
		t.grid.Columns, t.grid.First = size, picture.Area(area.X, area.Y, min(area.W, 64*float64(size)), picture.Row).Column(0, size, t.grid.Gap)
	}
	drawn := size
	if size > t.grid.Columns*wholeSlotRows {
		drawn = t.grid.Columns * someSlotRows
	}
	sheet.Text(picture.At(picture.Left, area.Y-12), wording.ReservoirOf.With("last", size-1), picture.Bold)
	for i := range drawn {
		sheet.Box(t.grid.Cell(i), picture.Muted, picture.Dashed, picture.Hollow)
		t.slots = append(t.slots, sheet.Slot())
	}
	t.held, t.work, t.Bottom = make([]string, drawn), sheet.Slot(), t.grid.Bottom(drawn)+6
	if size <= t.grid.Columns {
		for i := range size {
			sheet.Text(t.grid.Cell(i).South().Plus(0, 11), picture.Named(wording.SlotName, i, t.grid.First.W), picture.Centred, picture.Muted)
		}
		t.Bottom += picture.Line
	}
	if drawn < size {
		t.Bottom = sheet.Note(t.Bottom, wording.SlotsShown.With("n", drawn, "k", size))
	}
	return t
}

func (t *Tank) top() float64 { return t.grid.First.Y - picture.Row - workHeight }

// Put shows a key in a slot from frame on.
func (t *Tank) Put(frame, slot int, key string, tone picture.Style) {
	if slot < len(t.slots) && t.held[slot] != key {
		t.held[slot] = key
		t.slots[slot].At(frame).Chip(t.grid.Cell(slot), key, tone, "kept")
	}
}

// Say puts a sentence where draws are worked out, from frame on.
func (t *Tank) Say(frame int, text string) {
	t.work.At(frame).Paragraph(picture.Across(t.top()+workHeight/2-picture.Row, 0), text, picture.Centred, picture.Muted)
}

// Draw adds a frame in which one key takes its chance.
func (t *Tank) Draw(draw trace.Draw, inStory bool) (frame int) {
	random, l := strconv.FormatFloat(math.Floor(draw.Random*1e4)/1e4, 'f', 4, 64), draw.Position
	outcome := wording.KeyDropped.With("slot", draw.Slot)
	if draw.Kept {
		outcome = wording.KeyTakesSlot.With("slot", draw.Slot)
		if draw.Slot < len(t.held) {
			outcome = wording.KeyReplaces.With("old", picture.Brief(t.held[draw.Slot]))
		}
	}
	frame = t.sheet.Add(picture.Frame{InStory: inStory, Caption: phrase.Sentences(
		wording.KeyDraws.With("key", picture.Brief(draw.Key), "l", l, "k", t.size, "random", random, "slot", draw.Slot), outcome)})

	now, y := t.work.At(frame), t.top()
	chip := picture.Area(picture.Left, y+2, min(max(picture.Measure(draw.Key, picture.Code)+16, 48), 150), picture.Row)
	now.Chip(chip, draw.Key, picture.Active, picture.Thick)
	now.Text(chip.East().Plus(10, 0), wording.Chance.With("k", t.size, "l", l, "share", picture.Decimal(100*float64(t.size)/float64(l))))
	ruler := picture.Across(y+62, picture.Row)
	kept := picture.Area(ruler.X, ruler.Y, ruler.W*float64(t.size)/float64(l), picture.Row)
	now.Box(ruler, picture.Muted)
	now.Box(kept, picture.Done)
	if label := wording.Keep.With(); picture.Measure(label) < kept.W-4 {
		now.Text(kept.Centre(), label, picture.Centred, picture.Done)
	}
	if label := wording.DropIt.With(); picture.Measure(label) < ruler.W-kept.W-4 {
		now.Text(picture.At((kept.Right()+ruler.Right())/2, kept.Centre().Y), label, picture.Centred, picture.Muted)
	}
	now.Text(picture.At(ruler.X, ruler.Bottom()+11), "0", picture.Muted)
	now.Text(picture.At(ruler.Right(), ruler.Bottom()+11), strconv.Itoa(l), picture.Muted, picture.Ending)
	if kept.W > 36 && ruler.W-kept.W > 50 {
		now.Text(picture.At(kept.Right(), ruler.Bottom()+11), strconv.Itoa(t.size), picture.Muted, picture.Centred)
	}
	x, working := ruler.X+ruler.W*draw.Random, fmt.Sprintf("floor(%s × %d) = %d", random, l, draw.Slot)
	half := picture.Measure(working, picture.Code) / 2
	now.Text(picture.At(min(max(x, picture.Left+half), picture.Right-half), y+40), working, picture.Code, picture.Centred, "draw")
	now.Arrow(picture.At(x, y+49), picture.At(x, ruler.Y+3), picture.Plain, picture.Thick)
	if draw.Kept && draw.Slot < len(t.slots) {
		t.Put(frame, draw.Slot, draw.Key, picture.Done)
		cell := t.grid.Cell(draw.Slot)
		now.Chip(cell, draw.Key, picture.Active, picture.Thick).Arrives(frame, chip.X-cell.X, chip.Y-cell.Y)
	}
	return frame
}

// Reservoir shows one input partition's reservoir filling, and then the first draws.
func Reservoir(size int, reservoir trace.Reservoir) picture.View {
	sheet := picture.NewSheet()
	keys := slices.Concat(reservoir.Filled, reservoir.Final)
	tank := NewTank(sheet, 0, size, keys)
	title := wording.ReservoirTitle.With("n", reservoir.Partition)
	caption := wording.ReservoirFills.With("k", size)
	if reservoir.Count <= size {
		caption = wording.ReservoirHoldsAll.With("n", reservoir.Count, "k", size)
	}
	tank.Say(sheet.KeyFrame(caption), wording.FirstKeysKept.With())
	for slot, key := range reservoir.Filled {
		tank.Put(0, slot, key, picture.Narrow)
	}
	if reservoir.Count <= size {
		return sheet.View(title, tank.Bottom)
	}
	told := map[bool]bool{}
	draws, shown := reservoir.Count-size, reservoir.Draws[:min(len(reservoir.Draws), maxDraws)]
	for _, draw := range shown {
		tank.Draw(draw, !told[draw.Kept])
		told[draw.Kept] = true
	}
	frame := sheet.KeyFrame(wording.ReservoirDone.With("draws", draws, "replaced", reservoir.Replacements, "n", reservoir.Count, "k", size))
	tank.Say(frame, wording.DrawsShown.With("shown", len(shown), "all", draws))
	for slot, key := range reservoir.Final {
		tank.Put(frame, slot, key, picture.Done)
	}
	return sheet.View(title, tank.Bottom)
}
