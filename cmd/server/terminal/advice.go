package terminal

import (
	"fmt"
	"io"

	"shufflescope/engine/advice"
	"shufflescope/viz/review"
)

// PrintAdvice prints each finding after an empty line.
func PrintAdvice(out io.Writer, findings []advice.Finding) {
	const longest = 400
	for _, finding := range findings {
		worded := review.Word(finding)
		fmt.Fprintf(out, "\nAdvice, line %d: %s\n  %s\n  %s\n", worded.Span.Line, oneLine(worded.Title, longest), oneLine(worded.Cost, longest), oneLine(worded.Cure, longest))
	}
}
