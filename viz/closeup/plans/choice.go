package plans

import (
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// JoinChoice shows the sizes that the planner went by, and the strategies in the order that it tries them.
func JoinChoice(v trace.Verdict) picture.View {
	sheet, selection := picture.NewSheet(), v.Selection
	left, right := sideMeter(trace.Left, selection.Left, selection.LeftMeasured), sideMeter(trace.Right, selection.Right, selection.RightMeasured)
	meters := []picture.Meter{left, right}
	if threshold, known := broadcastThreshold(selection); known {
		meters = append(meters, picture.Meter{Label: wording.BroadcastLimit.With(), Value: threshold, Amount: wording.ByteSize(threshold), Tone: picture.Muted})
	}
	y := sheet.Meters(picture.Across(0, 0), meters...) + 8
	sheet.Frame(wording.PlannerTries.With("left", left.Amount, "right", right.Amount))

	chosen := slices.IndexFunc(selection.Options, func(o trace.JoinOption) bool { return o.Strategy == selection.Chosen })
	frame := 0
	for i, option := range selection.Options {
		name, reason := wording.Capital(wording.StrategyName(option.Strategy)), wording.VerdictReason(option.Verdict)
		switch {
		case i < chosen:
			frame = sheet.Frame(wording.StrategyRefused.With("strategy", wording.StrategyName(option.Strategy), "reason", reason))
		case i == chosen:
			frame = sheet.KeyFrame(wording.Verdict(v))
		}
		card, decided := sheet.Group(), sheet.Group("option").From(frame)
		text := picture.Area(picture.Left+36, y+picture.Row+1, picture.Right-picture.Left-42, 0)
		bottom := text.Y + 3
		if i > chosen && option.Reason == trace.OtherChosen {
			decided.Text(picture.At(picture.Right-8, y+14), wording.NotReached.With(), picture.Muted, picture.Ending)
		} else {
			drawMark(decided, picture.At(picture.Left+18, y+15), i == chosen)
			bottom = decided.Paragraph(text, reason) + 5
		}
		box := picture.Across(y, bottom-y)
		card.Box(box, picture.Plain)
		if i == chosen {
			card.Box(box, picture.Done, picture.Thick, "chosen").From(frame)
		} else if option.Strategy == selection.Was {
			decided.Text(picture.At(text.X+picture.Measure(name, picture.Bold)+8, y+14), wording.WasPlanned.With(), picture.Replan)
		}
		sheet.Text(picture.At(text.X, y+14), name, picture.Bold)
		y = bottom + 5
	}
	return sheet.View(verdictTitle(v), y)
}

func sideMeter(side trace.Side, size trace.Estimate, measured bool) picture.Meter {
	meter := picture.Meter{Label: wording.SideEstimated.With("side", wording.Side(side)), Value: size.Bytes, Amount: wording.ByteSize(size.Bytes), Tone: picture.Narrow}
	if measured {
		meter.Label, meter.Tone = wording.SideMeasured.With("side", wording.Side(side)), picture.Replan
	} else if size.Unknown {
		meter.Label = wording.SideAssumed.With("side", wording.Side(side))
	}
	return meter
}

// broadcastThreshold is the limit that a side was compared with, if one was.
func broadcastThreshold(selection *trace.JoinSelection) (float64, bool) {
	for _, option := range selection.Options {
		for _, fact := range option.Facts {
			if fact.Name == "threshold" && (option.Reason == trace.SmallEnough || option.Reason == trace.TooBig) {
				return fact.Number, true
			}
		}
	}
	return 0, false
}
