// Package plans draws what a query's rules decided, and its joins at work. It
// words and draws what the engine reported, and knows no rule itself.
//
//	verdict.go   one verdict, with the numbers that it compared
//	choice.go    the planner's way down the list of join strategies
//	ledger.go    all the verdicts of a query, or of one operator
//	coalesce.go  small reducers are packed together; packing.go, one at a time
//	skew.go      a large one stands out; pieces.go cuts it between mappers
//	local.go     a needless shuffle is read by mapper
//	saving.go    the stage's timeline, without and with the change
//	join*.go     a join's rows travel and meet, and what each strategy would move
//	pruning.go   a table's partitions, struck out unread
package plans

import (
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// VerdictCard shows a verdict that has no picture of its own: its outcome, and its sizes on one scale.
func VerdictCard(v trace.Verdict) picture.View {
	sheet := picture.NewSheet()
	sheet.KeyFrame(wording.Verdict(v))
	card := sheet.Group()
	drawMark(sheet.Shape, picture.At(picture.Left+20, 22), v.Fired)
	text := picture.Area(picture.Left+40, 12, picture.Right-picture.Left-50, 0)
	y := sheet.Paragraph(text, wording.VerdictOutcome(v), picture.Bold, "outcome")
	text.Y = y + 2
	y = sheet.Paragraph(text, wording.VerdictReason(v)) + 10
	card.Box(picture.Across(2, y-2), toneOf(v.Fired))
	if meters := sizesOf(v); len(meters) > 1 {
		y = sheet.Meters(picture.Across(y+12, 0), meters...)
	}
	if slices.Contains([]trace.Rule{trace.RuleCoalesce, trace.RuleSkewJoin, trace.RuleRebalance}, v.Rule) && len(sizesOf(v)) > 0 {
		y = sheet.Note(y+12, wording.DriverSizes.With())
	}
	return sheet.View(verdictTitle(v), y+4)
}

// sizesOf makes a bar of each size that a verdict compared.
func sizesOf(v trace.Verdict) (meters []picture.Meter) {
	for _, fact := range v.Facts {
		if name, named := wording.SizeNames[fact.Name]; named && fact.Unit == trace.UnitBytes {
			tone := picture.Narrow
			if slices.Contains([]string{"threshold", "limit", "target"}, fact.Name) {
				tone = picture.Muted
			}
			meters = append(meters, picture.Meter{Label: name.With(), Value: fact.Number, Amount: wording.ByteSize(fact.Number), Tone: tone})
		}
	}
	return meters
}

// verdictTitle is the question that a verdict answers.
func verdictTitle(v trace.Verdict) string { return wording.RuleQuestions[v.Rule].With() }

// Remedies are the settings that would turn a verdict, and for a join those that would pick another strategy.
func Remedies(v trace.Verdict) (remedies []picture.Remedy) {
	add := func(label string, settings []trace.Setting) {
		known := func(r picture.Remedy) bool { return slices.Equal(r.Settings, settings) }
		if len(settings) > 0 && !slices.ContainsFunc(remedies, known) {
			remedies = append(remedies, picture.Remedy{Label: label, Settings: settings})
		}
	}
	if v.Selection != nil {
		for _, option := range v.Selection.Options {
			if !option.Fired {
				add(wording.TryStrategy.With("strategy", wording.StrategyName(option.Strategy)), option.Flip)
			}
		}
	}
	if v.Fired {
		add(wording.RuleRemedies[v.Rule].Stop.With(), v.Flip)
	} else {
		add(wording.RuleRemedies[v.Rule].Start.With(), v.Flip)
	}
	return remedies
}

func toneOf(fired bool) picture.Style {
	if fired {
		return picture.Done
	}
	return picture.Muted
}

// drawMark draws a tick or a cross in a circle.
func drawMark(on *picture.Shape, centre picture.Point, fired bool) {
	mark := on.Group(toneOf(fired))
	mark.Dot(centre, 10)
	if fired {
		mark.Line([]picture.Point{centre.Plus(-5, 0), centre.Plus(-1.5, 4), centre.Plus(5, -4)}, picture.Inverse, picture.Thick)
	} else {
		mark.Cross(picture.Area(centre.X-4, centre.Y-4, 8, 8), picture.Inverse, picture.Thick)
	}
}
