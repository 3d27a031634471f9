package terminal

import (
	"fmt"
	"io"

	"shufflescope/engine/phrase"
	"shufflescope/viz/advice"
	"shufflescope/viz/review"
)

// PrintAdvice prints each finding after an empty line.
func PrintAdvice(out io.Writer, findings []advice.Finding) {
	const longest = 400
	for _, finding := range findings {
		worded := review.Word(finding)
		place := phrase.Say("line {{.line}}", "line", worded.Span.Line)
		if worded.Stage != nil {
			place = phrase.Say("stage {{.stage}}", "stage", *worded.Stage)
		}
		fmt.Fprint(out, phrase.Say("\nAdvice, {{.place}}: {{.title}}\n  {{.cost}}\n  {{.cure}}\n", "place", place, "title", oneLine(worded.Title, longest), "cost", oneLine(worded.Cost, longest), "cure", oneLine(worded.Cure, longest)))
	}
}
