package plans

import (
	"shufflescope/engine/trace"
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
	var nodes []string
	byNode := map[string][]LedgerEntry{}
	for _, entry := range entries[:min(len(entries), maxEntries)] {
		if byNode[entry.Node] == nil {
			nodes = append(nodes, entry.Node)
		}
		byNode[entry.Node] = append(byNode[entry.Node], entry)
	}
	y := 0.0
	for _, node := range nodes {
		y = sheet.Heading(y, byNode[node][0].Operator)
		for _, entry := range byNode[node] {
			y = drawEntry(sheet, y, entry) + 4
		}
		y += 6
	}
	if len(entries) > maxEntries {
		y = sheet.Note(y, wording.VerdictsHidden.With("n", len(entries)-maxEntries))
	}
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
