package explain

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/physical"
)

// formatted numbers the operators from the leaves up, and lists each one's details below an outline.
func formatted(plan *tree) string {
	var details strings.Builder
	count, numbers := 0, map[string]int{}
	var number func(*tree)
	number = func(t *tree) {
		for _, section := range t.sections {
			number(section.inputs[0])
		}
		for _, below := range slices.Concat(t.inputs, t.inner) {
			number(below)
		}
		if known := numbers[t.shared]; t.shared != "" && known > 0 {
			t.line = fmt.Sprintf("%s (%d)", t.title, known)
			return
		}
		count++
		t.line, numbers[t.shared] = fmt.Sprintf("%s (%d)%s", t.title, count, t.remark), count
		name, _, _ := strings.Cut(t.title, " ")
		if name == "Scan" {
			name = t.title
		}
		fmt.Fprintf(&details, "(%d) %s\n\n", count, strings.Join(append([]string{name}, t.details...), "\n"))
	}
	number(plan)
	return plan.String() + "\n\n" + details.String()
}

func listed[T expr.Expr](label string, list []T) string {
	return counted(label, physical.Spelled(physical.Plain, list))
}

func counted(label string, texts []string) string {
	if len(texts) == 0 {
		return label + ": []"
	}
	return fmt.Sprintf("%s [%d]: [%s]", label, len(texts), strings.Join(texts, ", "))
}

func arguments(line string) string {
	_, rest, _ := strings.Cut(line, " ")
	return "Arguments: " + rest
}

// describe returns an operator's title in the outline, and its details.
func describe(n *physical.Node, line string) (title string, details []string) {
	title, _, _ = strings.Cut(line, " ")
	output := listed("Output", n.Output)
	switch op := n.Op.(type) {
	case *physical.RDDScan:
		return "Scan ExistingRDD", []string{output, "Arguments: [" + expr.Join(n.Output) + "], ExistingRDD, UnknownPartitioning(0)"}
	case *physical.OneRowRelation:
		return "Scan OneRowRelation", []string{output}
	case *physical.FileSourceScan:
		return "Scan " + op.Of.Table.Format + " " + op.Of.Table.QualifiedName(), append([]string{output}, describeFiles(op)...)
	case *physical.Range:
		return title, []string{output, fmt.Sprintf("Arguments: Range (%d, %d, step=%d, splits=Some(%d))", op.Of.Start, op.Of.End, op.Of.Step, op.Slices)}
	case *physical.ReusedExchange, *physical.EmptyRelation:
		return title, []string{output}
	case *physical.Join:
		return describeJoin(op)
	case *physical.Union:
		return title, nil
	}
	if len(n.Children) == 0 {
		return title, []string{output, arguments(line)}
	}

	input := listed("Input", n.Child().Output)
	switch op := n.Op.(type) {
	case *physical.Project:
		return title, []string{listed("Output", op.Columns), input}
	case *physical.Filter:
		return title, []string{input, "Condition : " + physical.Plain(op.Condition)}
	case *physical.TakeOrderedAndProject:
		return n.Name(), []string{input, fmt.Sprintf("Arguments: %d, [%s], [%s]", op.Limit, expr.Join(op.Order), expr.Join(op.Columns))}
	case *physical.Aggregate:
		results := listed("Results", n.Output)
		if op.Last {
			results = listed("Results", op.Results)
		}
		return n.Name(), []string{
			input, listed("Keys", op.Keys), counted("Functions", op.Functions(physical.Plain)),
			listed("Aggregate Attributes", op.Intermediate()[len(op.Keys):]), results,
		}
	}
	return title, []string{input, arguments(line)}
}

func describeJoin(j *physical.Join) (title string, details []string) {
	title = j.Name()
	if j.Skew {
		title += "(skew=true)"
	}
	if title += " " + j.TypeText(); j.Build != "" {
		title += " " + j.BuildText()
	}
	if len(j.Keys.Left) > 0 {
		details = []string{listed("Left keys", j.Keys.Left), listed("Right keys", j.Keys.Right)}
	}
	condition := "None"
	if j.Keys.Rest != nil {
		condition = physical.Plain(j.Keys.Rest)
	}
	return title, append(details, "Join type: "+j.TypeText(), "Join condition: "+condition)
}

func describeFiles(scan *physical.FileSourceScan) []string {
	bucketed, selected := scan.BucketDetails()
	details := []string{fmt.Sprint("Batched: ", scan.Batched), bucketed, "Location: " + scan.FileIndex() + " [file:" + scan.Of.Table.Path + "]"}
	if filters := scan.PartitionConditions(physical.Plain); filters != "[]" {
		details = append(details, "PartitionFilters: "+filters)
	}
	if filters := scan.PushedFilters(); filters != "[]" {
		details = append(details, "PushedFilters: "+filters)
	}
	return slices.DeleteFunc(append(details, "ReadSchema: "+scan.ReadSchema().String(), selected), func(detail string) bool { return detail == "" })
}
