package plans

import (
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// JoinCosts shows what each strategy would send over the network for a join's inputs, and what else it would do.
// A join that adaptive execution switched had begun as another.
func JoinCosts(ran trace.JoinRan, executors int, switched bool) picture.View {
	sheet := picture.NewSheet()
	moved := func(cost trace.JoinCost) int64 { return cost.ShuffledBytes + cost.BroadcastBytes*int64(executors) }
	var most int64
	var chosen, least trace.JoinCost
	for _, cost := range ran.Costs {
		if cost.Strategy == ran.Strategy {
			chosen = cost
		}
		if cost.Possible && (!least.Possible || moved(cost) < moved(least)) {
			least = cost
		}
		if cost.Possible {
			most = max(most, moved(cost))
		}
	}
	y := 2.0
	for _, cost := range ran.Costs {
		card, name := sheet.Group(), wording.Capital(wording.StrategyName(cost.Strategy))
		x, bottom := picture.Left+8, y+28
		if !cost.Possible {
			sheet.Text(picture.At(x, y+14), name, picture.Muted)
			sheet.Text(picture.At(picture.Right-8, y+14), wording.Impossible.With(), picture.Muted, picture.Ending)
		} else {
			sheet.Text(picture.At(x, y+14), name, picture.Bold)
			scale := 330 / float64(max(most, 1))
			shuffled := picture.Area(x, y+28, scale*float64(cost.ShuffledBytes), 13)
			broadcast := picture.Area(shuffled.Right(), shuffled.Y, scale*float64(moved(cost)-cost.ShuffledBytes), shuffled.H)
			sheet.Bar(shuffled, picture.Shuffle)
			sheet.Bar(broadcast, picture.Replan)
			sheet.Text(broadcast.East().Plus(6, 0), wording.ByteSize(moved(cost)), picture.Bold, "moved")
			bottom = sheet.Paragraph(picture.Area(x, y+45, picture.Right-x-4, 0), work(cost), picture.Muted) + 3
		}
		if box := picture.Across(y, bottom-y); cost.Strategy == ran.Strategy {
			card.Box(box, picture.Done, picture.Thick, "chosen")
			sheet.Text(picture.At(picture.Right-8, y+14), wording.Chosen.With(), picture.Done, picture.Bold, picture.Ending)
		} else {
			card.Box(box, picture.Plain)
		}
		y = bottom + 4
	}
	y = sheet.Legend(y+2,
		picture.Key{Label: wording.ShuffledKey.With(), Tone: picture.Shuffle},
		picture.Key{Label: wording.BroadcastKey.With("n", executors), Tone: picture.Replan})

	caption := wording.MovesLeast.With("chosen", wording.StrategyName(ran.Strategy), "size", wording.ByteSize(moved(chosen)))
	if moved(least) < moved(chosen) {
		caption = wording.MovesMore.With("chosen", wording.StrategyName(ran.Strategy), "size", wording.ByteSize(moved(chosen)), "other", wording.StrategyName(least.Strategy), "less", wording.ByteSize(moved(least)))
		but := wording.CostsUnseen
		if len(ran.LeftKeys) > 0 && (least.Strategy == trace.CartesianProduct || least.Strategy == trace.BroadcastNestedLoopJoin) {
			but = wording.EveryPair
		}
		caption = phrase.Sentences(caption, but.With())
	}
	if switched && chosen.ShuffledBytes == 0 {
		caption = phrase.Sentences(caption, wording.ShuffledBefore.With())
	}
	sheet.KeyFrame(caption)
	return sheet.View(wording.CostsTitle.With(), sheet.Note(y, wording.CostsModel.With()))
}

func work(cost trace.JoinCost) string {
	var parts []string
	if cost.SortedRows > 0 {
		parts = append(parts, wording.SortsRows.With("n", cost.SortedRows))
	}
	if cost.HeldRows > 0 {
		parts = append(parts, wording.HoldsRows.With("n", cost.HeldRows))
	}
	return strings.Join(append(parts, wording.Compares.With("n", int64(cost.Comparisons))), " · ")
}
