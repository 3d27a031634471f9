package terminal

import (
	"fmt"
	"io"
	"math"

	"shufflescope/viz/story"
)

// PrintSteps prints the captions under their chapters. A step that the player folds away is indented.
func PrintSteps(out io.Writer, steps []story.Step) {
	for i, step := range steps {
		if i == 0 || step.Chapter != steps[i-1].Chapter {
			if i > 0 {
				fmt.Fprintln(out)
			}
			fmt.Fprintln(out, oneLine(step.Chapter, math.MaxInt))
		}
		indent := ""
		if step.Inside != "" {
			indent = "  "
		}
		fmt.Fprintf(out, "%4d. %s%s\n", i+1, indent, oneLine(step.Caption, math.MaxInt))
	}
}
