package browsertest

import (
	_ "embed"
	"fmt"
)

//go:embed measure.js
var measure string

// Measuring makes a JavaScript expression that can call the functions of measure.js.
func Measuring(expression string) string {
	return "(() => {" + measure + "; return " + expression + "})()"
}

// CheckEveryStep goes to the end and back. Each step must be legible, and look the same both ways.
func (p *Page) CheckEveryStep(labelSize float64) {
	p.t.Helper()
	for _, fault := range Eval[[]string](p, Measuring(fmt.Sprintf("walk(%g)", labelSize))) {
		p.t.Error(fault)
	}
}
