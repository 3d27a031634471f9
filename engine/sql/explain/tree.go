package explain

import "strings"

// tree is a line of a printed plan, with those below it.
type tree struct {
	line string
	// title and details stand for the line in the formatted mode.
	title   string
	details []string
	// inner are the plans of subqueries and caches, which are set in further than the inputs.
	inner, inputs []*tree
	// sections are an adaptive plan's versions. Each has a heading as its line, and one input.
	sections []*tree
}

func (t *tree) String() string {
	var text strings.Builder
	t.draw(&text, "", "")
	return text.String()
}

// draw puts lead before the tree's own line, and margin before all the others.
func (t *tree) draw(text *strings.Builder, lead, margin string) {
	text.WriteString(lead + t.line + "\n")
	if len(t.inputs) == 0 {
		drawBranches(text, t.inner, margin+"   ")
	} else {
		drawBranches(text, t.inner, margin+":  ")
	}
	drawBranches(text, t.inputs, margin)
	for _, section := range t.sections {
		blank := strings.Repeat(" ", len(margin))
		text.WriteString(blank + "+- " + section.line + "\n")
		section.inputs[0].draw(text, blank+"   ", blank+"   ")
	}
}

func drawBranches(text *strings.Builder, branches []*tree, margin string) {
	for i, branch := range branches {
		if i == len(branches)-1 {
			branch.draw(text, margin+"+- ", margin+"   ")
		} else {
			branch.draw(text, margin+":- ", margin+":  ")
		}
	}
}

func (t *tree) under(line string) *tree { return &tree{line: line, title: line, inputs: []*tree{t}} }
