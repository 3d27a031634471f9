package advice

import (
	"fmt"
	"strconv"
	"strings"

	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

const (
	// A write leaves tiny files if it leaves manyFiles or more, whose mean size is below tinyFile.
	manyFiles = 40
	tinyFile  = 1 << 20
	// A filter is worth pushing down if it drops half of scannedRows or more.
	scannedRows = 100
)

// tinyFilesIn tells a write that has too many folders from one that has too many files in each.
func tinyFilesIn(written trace.Written) (f Finding, found bool) {
	f = Finding{Kind: TinyFiles, Tasks: written.Files, Of: written.Folders, Records: int(written.Bytes) / max(written.Files, 1)}
	if written.Files < 2*written.Folders {
		f.Kind = TinyFolders
	}
	return f, written.Files >= manyFiles && f.Records < tinyFile
}

func (a *adviser) tinyFiles(call *run.Call) {
	if call.Wrote == nil {
		return
	}
	finding, found := tinyFilesIn(call.Wrote.Written)
	if finding.Span = call.Span; !found {
		return
	}
	a.advise(finding, func(*compose.Node) string {
		fewer := fmt.Sprintf(".coalesce(%d)", min(a.Cluster.AtOnce, call.Wrote.Files/10))
		if columns := call.Wrote.PartitionBy; len(columns) > 0 {
			fewer = ".repartition(" + strings.Join(value.Mapped(columns, strconv.Quote), ", ") + ")"
		}
		dot, found := a.startOfWrite(call.Span)
		if !found || finding.Kind == TinyFolders || call.Wrote.Deliberate {
			return ""
		}
		return a.withPython(syntax.Span{From: dot, To: dot}, fewer)
	})
}

// startOfWrite finds the dot that parts a write from what it writes.
func (a *adviser) startOfWrite(span trace.Span) (dot int, found bool) {
	for _, written := range a.find(func(node syntax.Node) bool {
		_, calls := node.(*syntax.Call)
		return calls && node.Extent().To == span.To
	}) {
		for link := written.(syntax.Expr); ; {
			if call, ok := link.(*syntax.Call); ok {
				link = call.Func
			}
			method, ok := link.(*syntax.Attribute)
			if !ok {
				break
			}
			if method.Name.ID == "write" || method.Name.ID == "saveAsTextFile" {
				return method.Value.Extent().To, a.program.Source[method.Value.Extent().To] != ')'
			}
			link = method.Value
		}
	}
	return 0, false
}

// notPushedDown looks at a filter that stands on a scan of Parquet, whose statistics could have spared it rows.
func (a *adviser) notPushedDown(filter *trace.PlanNode) {
	if filter.Op != "Filter" || filter.TestsBloom || filter.Measured == nil {
		return
	}
	below, condition := filter.Children[0], ""
	if below.Op == pythonOperator && strings.Contains(filter.Detail, "pythonUDF") {
		condition, _, _ = strings.Cut(strings.TrimPrefix(below.Detail, "["), "]")
		below = below.Children[0]
	}
	scan := below
	for scan.Op == "Filter" || scan.Is(trace.Projects) {
		scan = scan.Children[0]
	}
	if scan.Pushdown == nil || below.Measured == nil {
		return
	}
	if condition == "" && below == scan && len(scan.Pushdown.Refused) > 0 {
		condition = scan.Pushdown.Refused[0]
	}
	if read, kept := int(below.Measured.Rows), int(filter.Measured.Rows); condition != "" && read >= scannedRows && 2*kept <= read {
		a.advise(Finding{Kind: NotPushedDown, Span: filter.Span, Subject: condition, Records: read, Of: kept}, func(*compose.Node) string {
			return a.yearAsRange(filter.Span, condition)
		})
	}
}

// yearAsRange rewrites year(column) == N, the one wrapped column whose bare form is sure. A column of text has a cast in the condition.
func (a *adviser) yearAsRange(within trace.Span, condition string) string {
	var column string
	var year int
	if _, err := fmt.Sscanf(strings.NewReplacer("(", " ", ")", " ").Replace(condition), " year %s = %d", &column, &year); err != nil || year < 1000 || year > 9998 {
		return ""
	}
	tests := a.find(func(node syntax.Node) bool {
		test, ok := node.(*syntax.Compare)
		if !ok || test.From < within.From || test.To > within.To || len(test.Ops) != 1 || test.Ops[0] != "==" {
			return false
		}
		callee, _ := soleArgument(test.Operands[0])
		constant, ok := test.Operands[1].(*syntax.Constant)
		return lastName(callee) == "year" && ok && constant.Value == int64(year)
	})
	if len(tests) != 1 {
		return ""
	}
	_, argument := soleArgument(tests[0].(*syntax.Compare).Operands[0])
	column = a.asColumn(argument)
	if column == "" {
		return ""
	}
	return a.withPython(tests[0].Extent(), fmt.Sprintf(`(%s >= "%d-01-01") & (%[1]s < "%[3]d-01-01")`, column, year, year+1))
}
