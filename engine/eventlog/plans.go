package eventlog

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

type planInfo struct {
	Name     string     `json:"nodeName"`
	Text     string     `json:"simpleString"`
	Children []planInfo `json:"children"`
	Metadata struct {
		PartitionFilters, Location string
	} `json:"metadata"`
	Metrics []struct {
		Name MetricName `json:"name"`
		ID   int64      `json:"accumulatorId"`
	} `json:"metrics"`
}

var keptMetrics = []MetricName{
	OutputRows, DataSize, RecordsWritten, RecordsRead, Partitions, PartitionsRead, PartitionSizes, SkewedPartitions, SkewedSplits,
	FilesRead, FileBytesRead, StaticFiles, StaticFileBytes, FilesWritten, FileBytesWritten, FoldersWritten,
}

var (
	wrappers = []string{"AdaptiveSparkPlan", "WholeStageCodegen", "InputAdapter", "ColumnarToRow", "RowToColumnar"}
	// The log hangs another plan below these, which is no input of theirs.
	leaves = []string{"InMemoryTableScan", "EmptyRelation", "FileSourceScan"}
	// Expression ids, plan ids, and Spark 3.0's ids of exchanges.
	ids = regexp.MustCompile(`,? ?\[(plan_id=|id=#)\d+\]|#\d+L?`)
)

func (r *reader) addPlan(query *Query, root planInfo) {
	query.Plans = append(query.Plans, Plan{Sequence: r.sequence, Root: r.operator(query, root)})
}

// subquery finds the one that a node stands for. Its name lasts through re-plans.
func (r *reader) subquery(query *Query, node planInfo) *Query {
	name, _, _ := strings.Cut(node.Text, ",")
	name = r.texts.keep(name)
	at := slices.IndexFunc(query.Subqueries, func(known *Query) bool { return known.Description == name })
	if at < 0 {
		at, query.Subqueries = len(query.Subqueries), append(query.Subqueries, &Query{Description: name})
	}
	return query.Subqueries[at]
}

func (r *reader) operator(query *Query, info planInfo) *Operator {
	op, name := opOf(info)
	query.Adaptive = query.Adaptive || op == "AdaptiveSparkPlan"
	for _, child := range info.Children {
		if child.Name == "Subquery" && len(child.Children) == 1 {
			r.addPlan(r.subquery(query, child), child.Children[0])
		}
	}
	info.Children = slices.DeleteFunc(info.Children, func(child planInfo) bool {
		return strings.Contains(child.Name, "Subquery") || slices.Contains(leaves, op)
	})
	isStage := strings.HasSuffix(op, "QueryStage")
	if len(info.Children) == 1 && (isStage || slices.Contains(wrappers, op)) {
		inner := r.operator(query, info.Children[0])
		if isStage && inner.StageKind == "" {
			inner.StageKind = trace.QueryStageKind(op)
			inner.Stage, _ = strconv.Atoi(strings.TrimPrefix(info.Text, op+" "))
		}
		return inner
	}

	detail, named := strings.CutPrefix(strings.TrimPrefix(info.Text, "File"), name)
	if !named {
		detail = info.Text
	}
	filters := info.Metadata.PartitionFilters
	o := &Operator{
		Op:             r.texts.keep(op),
		Detail:         r.texts.keep(ids.ReplaceAllString(detail[:min(len(detail), 4*maxText)], "")),
		Join:           joinOf(op, info),
		Exchange:       exchangeOf(op, info.Text),
		DynamicPruning: strings.Count(filters, "dynamicpruningexpression(") > strings.Count(filters, "dynamicpruningexpression(true)"),
	}
	if op == "FileSourceScan" {
		o.Table, o.Filter = r.texts.keep(tableOf(info)), r.texts.keep(ownFilter(ids.ReplaceAllString(filters, "")))
	}
	for _, metric := range info.Metrics {
		if i := slices.Index(keptMetrics, metric.Name); i >= 0 {
			o.Metrics = append(o.Metrics, MetricRef{keptMetrics[i], metric.ID})
		}
	}
	o.Children = value.Mapped(info.Children, func(child planInfo) *Operator { return r.operator(query, child) })
	return o
}

// tableOf prefers a table's name, which follows the format in the scan's, to the end of its first path.
func tableOf(info planInfo) string {
	if words := strings.Fields(info.Name); len(words) > 2 {
		return words[2][strings.LastIndex(words[2], ".")+1:]
	}
	_, paths, _ := strings.Cut(info.Metadata.Location, "[")
	first, _, _ := strings.Cut(strings.TrimSuffix(paths, "]"), ",")
	return path.Base(first)
}

// ownFilter drops from a list of conditions what the optimizer adds: tests for null, and a join's keys.
func ownFilter(list string) string {
	list = strings.TrimSuffix(strings.TrimPrefix(list, "["), "]")
	var own []string
	depth, from := 0, 0
	for i, letter := range list + "," {
		switch {
		case letter == '(':
			depth++
		case letter == ')':
			depth--
		case letter == ',' && depth <= 0:
			if condition := strings.TrimSpace(list[from:i]); condition != "" && !addedFilter.MatchString(condition) {
				own = append(own, condition)
			}
			from = i + 1
		}
	}
	return strings.Join(own, " AND ")
}

var addedFilter = regexp.MustCompile(`^(isnotnull|dynamicpruningexpression)\(`)

// opOf returns an operator's class, and the name with which its text begins.
func opOf(info planInfo) (op, name string) {
	name, _, _ = strings.Cut(strings.TrimPrefix(info.Name, "Execute "), " ")
	op, _, _ = strings.Cut(name, "(")
	switch {
	case strings.HasPrefix(info.Name, "Execute "):
		return op, info.Name
	case op == "Exchange":
		return "ShuffleExchange", name
	case op == "CustomShuffleReader": // its name before Spark 3.2
		return "AQEShuffleRead", name
	case strings.HasPrefix(info.Text, "FileScan"):
		return "FileSourceScan", name
	case strings.HasPrefix(info.Name, "Scan ExistingRDD"):
		return "RDDScan", name
	case strings.HasPrefix(info.Name, "Scan In-memory table"):
		return "InMemoryTableScan", name
	}
	return op, name
}

var (
	joinType     = regexp.MustCompile(`, (Inner|Cross|(?:Left|Right|Full)Outer|Left(?:Semi|Anti|Single)|ExistenceJoin)(?:[,( ]|$)`)
	buildSide    = regexp.MustCompile(` Build(Left|Right)(?:,|$)`)
	partitioning = regexp.MustCompile(`^Exchange (?:SinglePartition|(\w+)\((?:.*, )?(\d+)\))(?:, ([A-Z_]+))?`)

	partitionings = map[string]string{"": "SinglePartition", "hashpartitioning": "HashPartitioning", "rangepartitioning": "RangePartitioning"}
)

func joinOf(op string, info planInfo) *trace.PlanJoin {
	join := trace.PlanJoin{Strategy: trace.JoinStrategy(op), Type: "Inner", Skew: strings.Contains(info.Name, "skew=true")}
	if len(info.Children) != 2 || !strings.HasSuffix(op, "Join") && join.Strategy != trace.CartesianProduct {
		return nil
	}
	if match := joinType.FindStringSubmatch(info.Text); match != nil {
		join.Type = strings.Clone(match[1])
	}
	if match := buildSide.FindStringSubmatch(info.Text); match != nil {
		join.Build = trace.Side(strings.ToLower(match[1]))
	}
	return &join
}

func exchangeOf(op, text string) *trace.PlanExchange {
	if op != "ShuffleExchange" {
		return nil
	}
	match := partitioning.FindStringSubmatch(text)
	if match == nil {
		return &trace.PlanExchange{}
	}
	partitions, _ := strconv.Atoi(cmp.Or(match[2], "1"))
	return &trace.PlanExchange{Partitioning: cmp.Or(partitionings[match[1]], strings.Clone(match[1])), Partitions: partitions, Origin: strings.Clone(match[3])}
}
