package ranges

import (
	"math"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// maxPicks is how many bounds are picked in frames of their own.
const maxPicks = 12

// staircase is the candidates in key order, against the weight accumulated so far.
type staircase struct {
	area   picture.Rect
	chosen trace.RangeBoundsChosen
}

func (s staircase) at(c trace.Candidate) picture.Point {
	return picture.At(s.area.X+s.area.W*(float64(c.Index)+0.5)/float64(s.chosen.CandidateCount), s.y(c.Cumulative))
}

func (s staircase) y(weight float64) float64 {
	return s.area.Bottom() - s.area.H*weight/s.chosen.TotalWeight
}

func (s staircase) draw(sheet *picture.Sheet) {
	corner := picture.At(s.area.X, s.area.Bottom())
	sheet.Line([]picture.Point{picture.At(s.area.X, s.area.Y), corner, picture.At(s.area.Right(), corner.Y)}, picture.Muted)
	sheet.Text(picture.At(picture.Left, 10), wording.WeightSoFar.With(), picture.Muted)
	sheet.Text(picture.At(s.area.X-6, s.area.Y), picture.Decimal(s.chosen.TotalWeight), picture.Ending, picture.Muted)
	steps := []picture.Point{corner}
	for _, candidate := range s.chosen.Candidates {
		top := s.at(candidate)
		steps = append(steps, picture.At(top.X, steps[len(steps)-1].Y), top)
		if len(s.chosen.Candidates) <= 60 {
			sheet.Dot(top, 3, picture.Narrow).Tip(wording.CandidateTip.With("key", candidate.Key, "weight", picture.Decimal(candidate.Weight), "sum", picture.Decimal(candidate.Cumulative)))
		}
	}
	sheet.Line(append(steps, picture.At(s.area.Right(), s.area.Y)), picture.Narrow)
	sheet.Text(picture.At(s.area.Right(), corner.Y+36), wording.InKeyOrder.With("n", s.chosen.CandidateCount), picture.Ending, picture.Muted)
}

// nameKeys writes every candidate under the axis, if all of them fit.
func (s staircase) nameKeys(sheet *picture.Sheet) {
	pitch := s.area.W / float64(s.chosen.CandidateCount)
	if slices.ContainsFunc(s.chosen.Candidates, func(c trace.Candidate) bool { return picture.Measure(c.Key, picture.Code)+4 > pitch }) {
		return
	}
	for _, candidate := range s.chosen.Candidates {
		sheet.Text(picture.At(s.at(candidate).X, s.area.Bottom()+16), candidate.Key, picture.Code, picture.Centred, picture.Muted)
	}
}

// Bounds shows the walk along the sorted candidates that picks a bound at every step of weight.
func Bounds(chosen trace.RangeBoundsChosen) picture.View {
	sheet := picture.NewSheet()
	s := staircase{area: picture.Area(max(picture.Measure(picture.Decimal(chosen.TotalWeight)), picture.Measure("000.0"))+12, 34, 0, 230), chosen: chosen}
	s.area.W = picture.Right - s.area.X
	guides := sheet.Group()
	s.draw(sheet)
	s.nameKeys(sheet)
	resampled := ""
	if chosen.Resampled > 0 {
		resampled = wording.Resampled.With("n", chosen.Resampled, "weight", picture.Decimal(chosen.ResampledWeight))
	}
	ranges := int(math.Round(chosen.TotalWeight / chosen.Step))
	sheet.KeyFrame(phrase.Sentences(resampled, wording.CandidatesSorted.With("n", chosen.CandidateCount, "total", picture.Decimal(chosen.TotalWeight), "p", ranges, "step", picture.Decimal(chosen.Step))))
	sheet.Text(picture.At(picture.Right, 10), wording.StepIs.With("total", picture.Decimal(chosen.TotalWeight), "p", ranges, "step", picture.Decimal(chosen.Step)), picture.Ending, picture.Bold)

	room := min(s.area.W/float64(len(chosen.Bounds)+1)*1.4, 150)
	picks, frame, labelsEnd, lastTarget := 0, 0, 0.0, math.Inf(1)
	for i, candidate := range chosen.Candidates {
		top := s.at(candidate)
		if candidate.Duplicate {
			if picks <= maxPicks && (i == 0 || !chosen.Candidates[i-1].Duplicate) {
				frame = sheet.Add(picture.Frame{InStory: picks <= 2, Caption: wording.PassedOver.With("target", picture.Decimal(candidate.Target), "key", picture.Brief(candidate.Key))})
				sheet.Rule(picture.At(s.area.X, s.y(candidate.Target)), picture.At(s.area.Right(), s.y(candidate.Target)), picture.Broken, picture.Dashed).Only(frame)
			}
			sheet.Cross(picture.Area(top.X-3, top.Y-3, 6, 6), picture.Broken, "duplicate").From(frame)
		}
		if !candidate.Bound {
			continue
		}
		if picks++; picks <= maxPicks {
			frame = sheet.Add(picture.Frame{InStory: picks <= 2, Caption: wording.BoundPicked.With("key", picture.Brief(candidate.Key), "sum", picture.Decimal(candidate.Cumulative), "target", picture.Decimal(candidate.Target))})
			sheet.Dot(top, 9, picture.Active).Only(frame)
		} else if picks == maxPicks+1 {
			frame = sheet.Frame(wording.RestPicked.With("n", len(chosen.Bounds)-maxPicks))
		}
		pick, target := sheet.Group(picture.Shuffle).From(frame), s.y(candidate.Target)
		pick.Dot(top, min(5, max(2, room/4)))
		if room >= 12 {
			guides.Line([]picture.Point{picture.At(s.area.X, target), picture.At(top.X, target), picture.At(top.X, s.area.Bottom()+5)}, picture.Shuffle, picture.Dashed).From(frame)
		}
		if lastTarget-target >= picture.Line && target-s.area.Y >= picture.Line {
			pick.Text(picture.At(s.area.X-6, target), picture.Decimal(candidate.Target), picture.Ending)
			lastTarget = target
		}
		if half := min(picture.Measure(candidate.Key, picture.Code), max(room, 60)) / 2; top.X-half > labelsEnd && top.X+half <= picture.Width {
			pick.Chip(picture.Area(top.X-half-3, s.area.Bottom()+5, 2*half+6, 22), candidate.Key)
			labelsEnd = top.X + half + 8
		}
	}

	caption := wording.BoundsAre.With("n", len(chosen.Bounds), "p", len(chosen.Bounds)+1)
	if len(chosen.Bounds)+1 < ranges {
		caption = phrase.Sentences(caption, wording.FewerRanges.With("p", ranges))
	}
	y := drawBounds(sheet.Group().From(sheet.KeyFrame(caption)), s.area.Bottom()+40, chosen.Bounds)
	if len(chosen.Candidates) < chosen.CandidateCount {
		y = sheet.Note(y, wording.CandidatesShown.With("n", len(chosen.Candidates)))
	}
	return sheet.View(wording.BoundsTitle.With(), y)
}

// drawBounds lists the result, and returns the y under it.
func drawBounds(on *picture.Shape, y float64, bounds []string) float64 {
	const listed = 16
	y = on.Heading(y, wording.BoundsHeading.With())
	return on.Sample(picture.Across(y, 0), trace.Sample{Count: len(bounds), Records: bounds}, listed, picture.Shuffle, "bound") + 6
}
