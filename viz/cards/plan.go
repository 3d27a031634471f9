package cards

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// IsExchange is whether an operator moves rows between executors.
func IsExchange(operator *trace.PlanNode) bool { return operator.Is(trace.Exchanges, trace.Broadcasts) }

// Gist is the line under an operator's name.
func Gist(operator *trace.PlanNode) string {
	join := operator.Join
	if join == nil || join.Type == "" {
		return plainDetail(operator)
	}
	var conditions []string
	for i, left := range join.LeftKeys[:min(len(join.LeftKeys), len(join.RightKeys))] {
		conditions = append(conditions, left+" = "+join.RightKeys[i])
	}
	if join.Condition != "" {
		conditions = append(conditions, join.Condition)
	}
	if len(conditions) == 0 {
		return join.Type
	}
	return wording.JoinGist.With("type", join.Type, "condition", strings.Join(conditions, ", "))
}

// Brief names an operator in a sentence, with its arguments if they are short.
func Brief(operator *trace.PlanNode) string {
	const longest = 60
	if gist := Gist(operator); gist != "" && len(gist) <= longest {
		return wording.WithArguments.With("operator", operator.Op, "arguments", gist)
	}
	return operator.Op
}

// boilerplate matches what explain prints of nearly every operator of a kind. The card keeps it.
var boilerplate = regexp.MustCompile(`, (ENSURE_REQUIREMENTS|REPARTITION_BY_\w+|REBALANCE_\w+)$|, (true|false)(, 0)?$| ASC NULLS FIRST| NULLS LAST|^(true|false)(, (true|false))*$|spark_catalog\.default\.|ExistingRDD| Batched: .*`)

var aggregation = regexp.MustCompile(`^\(?(?:keys?=)?(?:\[(.*?)\], )?(?:functions=)?\[(.*)\]\)?$`)

var rangeArguments = regexp.MustCompile(`(-?\d+), (-?\d+), step=(-?\d+)(?:, splits=(?:Some\()?(\d+))?`)

func rangeGist(start, end, step, splits string) string {
	gist := wording.RangeGist.With("start", start, "end", end)
	if step != "1" {
		gist = wording.StepGist.With("range", gist, "step", step)
	}
	if n, err := strconv.Atoi(splits); err == nil {
		gist = wording.SlicesGist.With("range", gist, "n", n)
	}
	return gist
}

// listBreaks gives lists the spaces at which lines can break.
var listBreaks = strings.NewReplacer(", ", ", ", ",", ", ")

func plainDetail(operator *trace.PlanNode) string {
	if operator.Is(trace.Broadcasts) {
		return wording.BroadcastGist.With()
	}
	detail := operator.Detail
	if parts := rangeArguments.FindStringSubmatch(detail); parts != nil && operator.Is(trace.Counts) {
		return rangeGist(parts[1], parts[2], parts[3], parts[4])
	}
	if parts := aggregation.FindStringSubmatch(detail); parts != nil && operator.Is(trace.Aggregates) {
		switch keys, results := parts[1], strings.TrimPrefix(parts[2], parts[1]+", "); {
		case keys == "":
			detail = results
		case results == "" || results == keys:
			detail = wording.GroupedBy.With("keys", keys)
		default:
			detail = wording.PerGroup.With("keys", keys, "results", results)
		}
	}
	return unwrapped(listBreaks.Replace(boilerplate.ReplaceAllString(detail, "")))
}

// unwrapped removes the brackets that enclose all of a text.
func unwrapped(text string) string {
	depth := 0
	for i, c := range text {
		switch {
		case c == '(' || c == '[':
			depth++
		case i == len(text)-1 && depth == 1 && (c == ')' || c == ']'):
			return unwrapped(text[1:i])
		case c == ')' || c == ']':
			depth--
		}
		if depth == 0 {
			break
		}
	}
	return text
}

// Remarks are further lines of an operator's node: what its arguments do not tell.
func Remarks(operator *trace.PlanNode) (lines []string) {
	if join := operator.Join; join != nil && join.Skew {
		lines = append(lines, wording.SkewRemark.With())
	} else if join != nil && join.Build != "" {
		lines = append(lines, wording.BuildRemark.With("side", wording.Side(join.Build)))
	}
	if reducers := reducersOf(operator); reducers > 0 {
		lines = append(lines, wording.ReadsRemark.With("reducers", reducers, "tasks", len(operator.Reads)))
	}
	if scan := operator.Scan; scan != nil && scan.Partitions > 0 {
		lines = append(lines, wording.ScanRemark.With("read", scan.PartitionsRead, "all", scan.Partitions))
	} else if scan != nil && scan.Log != nil {
		lines = append(lines, wording.LoggedScanRemark.With("partitions", scan.PartitionsRead, "files", scan.Log.Files))
	}
	if b := operator.Buckets; b != nil && b.Read < b.Count {
		lines = append(lines, wording.SomeBucketsRemark.With("read", b.Read, "n", b.Count))
	} else if b != nil {
		lines = append(lines, wording.BucketsRemark.With("n", b.Count, "columns", strings.Join(b.Columns, ", ")))
	}
	if operator.TestsBloom {
		lines = append(lines, wording.BloomRemark.With())
	}
	for _, fields := range operator.Fields {
		lines = append(lines, wording.FieldsRemark.With("read", fields.Read, "n", fields.Count, "column", fields.Column))
	}
	return lines
}

// reducersOf counts the partitions of the shuffle that an AQEShuffleRead regroups, or is 0.
func reducersOf(read *trace.PlanNode) int {
	if len(read.Reads) == 0 || len(read.Children) == 0 || read.Children[0].Exchange == nil {
		return 0
	}
	return read.Children[0].Exchange.Partitions
}

// Estimated writes the planner's guess at an output, if it has one.
func Estimated(operator *trace.PlanNode) string {
	estimate := operator.Estimate
	switch {
	case estimate == nil:
		return ""
	case estimate.Unknown:
		return wording.UnknownSize.With()
	case estimate.Rows >= 0 && estimate.Rows < math.MaxInt64:
		return wording.EstimatedRows.With("rows", int64(estimate.Rows), "size", wording.ByteSize(estimate.Bytes))
	case isProduct(operator):
		return wording.EstimatedProduct.With("size", wording.ByteSize(estimate.Bytes))
	}
	return wording.EstimatedSize.With("size", wording.ByteSize(estimate.Bytes))
}

// isProduct tells the guess for a join without statistics, which would otherwise look like a mistake.
// Once an input has been measured, the picture no longer shows the two factors.
func isProduct(join *trace.PlanNode) bool {
	inputs, measured := join.Children, false
	if len(inputs) != 2 || inputs[0].Estimate == nil || inputs[1].Estimate == nil {
		return false
	}
	join.Walk(func(below *trace.PlanNode) { measured = measured || below.Measured != nil })
	return !measured && join.Estimate.Bytes == inputs[0].Estimate.Bytes*inputs[1].Estimate.Bytes
}

// Counted writes what an operator yielded.
func Counted(measured *trace.Measured) string {
	if measured.Bytes == 0 {
		return wording.RowCount.With("rows", measured.Rows)
	}
	return wording.RowsAndSize.With("rows", measured.Rows, "size", wording.ByteSize(float64(measured.Bytes)))
}

// PlanOperator is the card of an operator of a plan.
func PlanOperator(operator *trace.PlanNode) story.Card {
	card := story.Card{Title: operator.Op, Text: wording.PlanOperators[operator.Op].With()}
	add := func(name wording.Phrase, value string) {
		if value != "" {
			card.Facts = append(card.Facts, fact(name, value))
		}
	}
	add(wording.DetailFact, operator.Detail)
	add(wording.ColumnsFact, shorten(strings.Join(operator.Columns, ", ")))
	add(wording.EstimateFact, Estimated(operator))
	if operator.Measured != nil {
		add(wording.MeasuredFact, Counted(operator.Measured))
	}
	if exchange := operator.Exchange; exchange != nil && exchange.Bytes != nil {
		add(wording.DriverSizeFact, wording.DriverSize.With("size", wording.ByteSize(value.Total(exchange.Bytes))))
	}
	return card
}

func operatorsOf(root *trace.PlanNode) (all []*trace.PlanNode, byID map[string]*trace.PlanNode) {
	byID = map[string]*trace.PlanNode{}
	root.Walk(func(operator *trace.PlanNode) { all, byID[operator.ID] = append(all, operator), operator })
	return all, byID
}

// kinds names operators by their kind, and counts those that repeat: "2 × Sort and Project".
func kinds(operators []*trace.PlanNode) string {
	all := value.Mapped(operators, func(operator *trace.PlanNode) string { return operator.Op })
	names := value.Distinct(all)
	for i, name := range names {
		if n := value.CountOf(all, name); n > 1 {
			names[i] = wording.SeveralOperators.With("n", n, "operator", name)
		}
	}
	return phrase.List(names)
}
