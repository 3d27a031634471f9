package plans

import (
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const maxEntries = 60

// LedgerEntry is a verdict, the id of its view, and the operator that it is about.
type LedgerEntry struct {
	trace.Verdict
	ID, Operator string
}

// Ledger lists verdicts under their operators. Each opens its own view.
func Ledger(title string, entries []LedgerEntry) picture.View {
	sheet := picture.NewSheet()
	shown, y := entries[:min(len(entries), maxEntries)], 0.0
	for _, node := range value.Distinct(value.Mapped(shown, func(entry LedgerEntry) string { return entry.Node })) {
		own := value.Kept(shown, func(entry LedgerEntry) bool { return entry.Node == node })
		y = sheet.Heading(y, own[0].Operator)
		for _, entry := range own {
			y = drawEntry(sheet, y, entry) + 4
		}
		y += 6
	}
	y = sheet.NoteIfAny(y, wording.VerdictsHidden, len(entries)-maxEntries)
	sheet.KeyFrame(wording.LedgerSummary.With("n", len(entries)))
	return sheet.View(title, y)
}

func drawEntry(sheet *picture.Sheet, y float64, entry LedgerEntry) float64 {
	button := sheet.Group("entry").Opens(entry.ID, wording.Verdict(entry.Verdict))
	card := button.Group()
	drawMark(button, picture.At(picture.Left+18, y+15), entry.Fired)
	text := picture.Area(picture.Left+36, y+5, picture.Right-picture.Left-42, 0)
	text.Y = button.Paragraph(text, wording.VerdictOutcome(entry.Verdict), picture.Bold)
	bottom := button.Paragraph(text, wording.VerdictReason(entry.Verdict)) + 5
	card.Box(picture.Across(y, bottom-y), picture.Plain)
	return bottom
}
