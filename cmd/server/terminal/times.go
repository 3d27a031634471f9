package terminal

import (
	"fmt"
	"io"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/viz/review"
)

const listedStages = 5

// PrintTimes prints the longest stages, and the spread of the tasks in the longest of all.
func PrintTimes(out io.Writer, times review.Times) {
	if len(times.Stages) == 0 {
		return
	}
	fmt.Fprint(out, phrase.Say("\nWhere the time went\n{{.summary}}\n\n", "summary", times.Summary))
	table := NewTable(out)
	for _, stage := range times.Stages[:min(len(times.Stages), listedStages)] {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", stage.Title, stage.Time, oneLine(stage.What, 50), strings.Join(stage.Remarks, ", "))
	}
	if longest := times.Stages[0]; len(longest.Rows) > 0 {
		fmt.Fprintf(table, "\n%s\t%s\n", longest.Title, strings.Join(times.Columns[1:], "\t"))
		for _, row := range longest.Rows {
			fmt.Fprintln(table, strings.Join(row, "\t"))
		}
	}
	_ = table.Flush()
}

// PrintComparison prints two logs' totals, and then the queries and jobs whose times changed most.
func PrintComparison(out io.Writer, compared review.LogComparison) {
	fmt.Fprintf(out, "%s\n\n", compared.Headline)
	table := NewTable(out)
	row := func(indent string, c review.Change) {
		fmt.Fprintf(table, "%s%s\t%s\t%s\t%s\t%s\n", indent, c.Label, c.Before, c.After, c.By, oneLine(c.Detail, 50))
	}
	fmt.Fprintln(table, phrase.Say("\tBefore\tAfter\tChange\t"))
	for _, total := range compared.Totals {
		row("", total)
	}
	fmt.Fprintln(table, "\t\t\t\t")
	listed := compared.Work[:min(len(compared.Work), listedEntries)]
	for _, work := range listed {
		row("", work)
		for _, stage := range work.Parts {
			row("  ", stage)
		}
	}
	_ = table.Flush()
	if more := len(compared.Work) + compared.MoreWork - len(listed); more > 0 {
		fmt.Fprintln(out, phrase.Say("and {{number .n}} more", "n", more))
	}
}
