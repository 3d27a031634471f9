package explain

import "strings"

// tree is a line of a printed plan, with those below it.
type tree struct {
	line string
	// title and details stand for the line in the formatted mode.
	title   string
	details []string
	// remark follows the title's number, and shared names an operator that has one number in the initial and the final plan.
	remark, shared string
	// inner are the plans of subqueries and caches, which are set in further than the inputs.
	inner, inputs []*tree
	// sections are an adaptive plan's versions. Each has a heading as its line, and one input.
	sections []*tree
}

func (t *tree) String() string {
	var text strings.Builder
	t.draw(&text, "", "", 0)
	return text.String()
}

// draw puts lead before the tree's own line, and margin before all the others.
// Spark leaves out the indent of the section around a tree when it draws that tree's own sections.
func (t *tree) draw(text *strings.Builder, lead, margin string, indent int) {
	text.WriteString(lead + t.line + "\n")
	if len(t.inputs) == 0 {
		drawBranches(text, t.inner, margin+"   ", indent)
	} else {
		drawBranches(text, t.inner, margin+":  ", indent)
	}
	drawBranches(text, t.inputs, margin, indent)
	for _, section := range t.sections {
		blank := strings.Repeat(" ", len(margin)-indent)
		text.WriteString(blank + "+- " + section.line + "\n")
		section.inputs[0].draw(text, blank+"   ", blank+"   ", len(blank)+3)
	}
}

func drawBranches(text *strings.Builder, branches []*tree, margin string, indent int) {
	for i, branch := range branches {
		if i == len(branches)-1 {
			branch.draw(text, margin+"+- ", margin+"   ", indent)
		} else {
			branch.draw(text, margin+":- ", margin+":  ", indent)
		}
	}
}

func (t *tree) under(line string) *tree { return &tree{line: line, title: line, inputs: []*tree{t}} }
