package plans

import (
	"slices"
	"strconv"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const maxPieceTasks = 6

// piece is a range of mappers' blocks for one reducer.
type piece struct {
	mappers [2]int
	size    int64
}

// piecesOf is how a side reads a reducer: in its pieces, or whole.
func piecesOf(side trace.SkewSide, reducer int) (pieces []piece) {
	i := slices.IndexFunc(side.Partitions, func(p trace.SkewedPartition) bool { return p.Reducer == reducer })
	if i < 0 || len(side.Partitions[i].Pieces) < 2 || !side.Splittable {
		return []piece{{size: side.Sizes[reducer]}}
	}
	for _, mappers := range side.Partitions[i].Pieces {
		pieces = append(pieces, piece{mappers, value.Total(side.Partitions[i].Blocks[mappers[0]:mappers[1]])})
	}
	return pieces
}

// edge is where a mapper's block begins on a strip that stands for all of them.
func edge(strip picture.Rect, blocks []int64, mapper int) float64 {
	return strip.X + strip.W*float64(value.Total(blocks[:mapper]))/float64(max(value.Total(blocks), 1))
}

// drawBlocks lays a partition on its side, as the blocks that its mappers wrote.
func drawBlocks(on *picture.Shape, y float64, side trace.SkewSide, partition trace.SkewedPartition) picture.Rect {
	strip := picture.Across(on.Heading(y, wording.BlocksOf.With("reducer", partition.Reducer))+2, 26)
	tone := picture.Narrow
	if partition.Skewed {
		tone = picture.Shuffle
	}
	on.Box(strip, tone)
	x, scale := strip.X, strip.W/float64(max(side.Sizes[partition.Reducer], value.Total(partition.Blocks), 1))
	for mapper, size := range partition.Blocks {
		block := picture.Area(x, strip.Y, float64(size)*scale, strip.H)
		if x = block.Right(); block.W < 3 {
			continue
		}
		label := strconv.Itoa(mapper)
		if long := wording.MapperName.With("n", mapper); picture.Measure(long)+4 < block.W {
			label = long
		}
		if picture.Measure(label)+4 > block.W {
			label = ""
		}
		on.Tag(block, label, tone, "mapper-block").Tip(wording.MapperTip.With("n", mapper, "size", wording.ByteSize(size)))
	}
	return strip
}

// drawPieces cuts a partition, and makes a task of each piece with each piece of the other side.
func drawPieces(sheet *picture.Sheet, y float64, v trace.Verdict, at int, partition trace.SkewedPartition) float64 {
	side := v.Skew.Sides[at]
	pieces, others := piecesOf(side, partition.Reducer), []piece{{}}
	if len(v.Skew.Sides) > 1 {
		others = piecesOf(v.Skew.Sides[1-at], partition.Reducer)
	}
	strip := drawBlocks(sheet.Group().From(sheet.Frame(wording.BlocksCaption.With("reducer", partition.Reducer, "n", len(partition.Blocks)))), y, side, partition)
	cut := sheet.KeyFrame(wording.Verdict(v))
	copied := cut
	if len(v.Skew.Sides) > 1 {
		caption := wording.OtherCopied.With("side", wording.Side(trace.Sides[1-at]), "reducer", partition.Reducer, "size", wording.ByteSize(others[0].size), "n", len(pieces))
		if len(others) > 1 {
			caption = wording.BothSplit.With("side", wording.Side(trace.Sides[1-at]), "others", len(others), "pieces", len(pieces), "n", len(pieces)*len(others))
		}
		copied = sheet.KeyFrame(caption)
	}
	for _, p := range pieces[1:min(len(pieces), maxBars/2)] {
		x := edge(strip, partition.Blocks, p.mappers[0])
		sheet.Rule(picture.At(x, strip.Y-4), picture.At(x, strip.Bottom()+6), picture.Plain, picture.Thick, "cut").From(cut)
	}

	tasks := len(pieces) * len(others)
	shown := min(tasks, maxPieceTasks)
	cards := picture.Across(strip.Bottom()+30, float64(len(v.Skew.Sides)+1)*(picture.Row+2)+2)
	source := picture.Area(picture.Width/2-130, cards.Bottom()+26, 260, picture.Row)
	for i := range shown {
		card, mine, other := cards.Column(i, shown, 4), pieces[i/len(others)], others[i%len(others)]
		slot := picture.Area(card.X+2, card.Y+picture.Row+2, card.W-4, picture.Row)
		from := picture.At((edge(strip, partition.Blocks, mine.mappers[0])+edge(strip, partition.Blocks, mine.mappers[1]))/2, strip.Bottom())
		task := sheet.Group("piece").From(cut)
		task.Box(card, picture.Plain)
		task.Text(card.North().Plus(0, 13), wording.PieceTask.With(), picture.Centred, picture.Muted)
		task.Drop(from, card.North(), picture.Shuffle)
		task.Tag(slot, wording.ByteSize(mine.size), picture.Shuffle).Tip(wording.MappersTip.With("range", picture.Range(mine.mappers[0], mine.mappers[1])))
		if len(v.Skew.Sides) > 1 {
			slot = slot.Below(1, 2)
			sheet.Tag(slot, wording.ByteSize(other.size), picture.Narrow, "copy").Arrives(copied, source.Centre().X-slot.Centre().X, source.Y-slot.Y)
			sheet.Drop(source.Column(i, shown, 0).North(), card.South(), picture.Narrow).From(copied)
		}
	}
	y = cards.Bottom() + 6
	if len(v.Skew.Sides) > 1 {
		sheet.Tag(source, wording.OtherPartition.With("side", wording.Side(trace.Sides[1-at]), "reducer", partition.Reducer, "size", wording.ByteSize(v.Skew.Sides[1-at].Sizes[partition.Reducer])), picture.Narrow).From(cut)
		y = source.Bottom() + 6
	}
	y = sheet.Group().From(cut).NoteIfAny(y, wording.TasksHidden, tasks-shown)
	return y
}
