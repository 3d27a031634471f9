package eventlog

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/trace"
)

type planInfo struct {
	Name     string     `json:"nodeName"`
	Text     string     `json:"simpleString"`
	Children []planInfo `json:"children"`
	Metadata struct {
		PartitionFilters string
	} `json:"metadata"`
	Metrics []struct {
		Name MetricName `json:"name"`
		ID   int64      `json:"accumulatorId"`
	} `json:"metrics"`
}

type queryEvent struct {
	ID          int               `json:"executionId"`
	Time        int64             `json:"time"`
	Description string            `json:"description"`
	Error       string            `json:"errorMessage"`
	Settings    map[string]string `json:"modifiedConfigs"`
	Plan        planInfo          `json:"sparkPlanInfo"`
}

func (r *reader) queryStarted(e *queryEvent) {
	if strings.HasSuffix(e.Plan.Name, "SetCommand") {
		return // its text is a setting, which may be a secret
	}
	query := &Query{ID: e.ID, Start: r.at(e.Time)}
	if e.Settings != nil {
		query.Settings = r.texts.harmless(e.Settings)
	}
	query.Description = r.texts.keep(e.Description)
	r.queries[e.ID] = query
	r.app.Queries = append(r.app.Queries, query)
	r.planUpdated(e)
}

func (r *reader) planUpdated(e *queryEvent) {
	if query := r.queries[e.ID]; query != nil {
		query.Plans = append(query.Plans, Plan{Sequence: r.sequence, Root: r.operator(query, e.Plan)})
	}
}

func (r *reader) queryEnded(e *queryEvent) {
	if query := r.queries[e.ID]; query != nil {
		query.End = r.at(e.Time)
		if e.Error != "" {
			query.Failure = r.gist(e.Error)
		}
	}
}

func (r *reader) driverMeasured(e *struct {
	Updates [][2]int64 `json:"accumUpdates"`
}) {
	values := map[int64][]int64{}
	for _, update := range e.Updates {
		values[update[0]] = append(values[update[0]], update[1])
	}
	for id := range values {
		r.app.Metrics[id] = Metric{Values: values[id], Job: ByDriver, Sequence: r.sequence}
	}
}

var keptMetrics = []MetricName{OutputRows, DataSize, RecordsWritten, Partitions, PartitionsRead, PartitionSizes, SkewedPartitions, SkewedSplits}

func isKept(name MetricName) bool { return slices.Contains(keptMetrics, name) }

var (
	wrappers = []string{"AdaptiveSparkPlan", "WholeStageCodegen", "InputAdapter", "ColumnarToRow", "RowToColumnar"}
	// The log hangs another plan below these, which is no input of theirs.
	leaves = []string{"InMemoryTableScan", "EmptyRelation", "FileSourceScan"}
	// Expression ids, plan ids, and Spark 3.0's ids of exchanges.
	ids = regexp.MustCompile(`,? ?\[(plan_id=|id=#)\d+\]|#\d+L?`)
)

func (r *reader) operator(query *Query, info planInfo) *Operator {
	op, name := opOf(info)
	query.Adaptive = query.Adaptive || op == "AdaptiveSparkPlan"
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
	for _, metric := range info.Metrics {
		if i := slices.Index(keptMetrics, metric.Name); i >= 0 {
			o.Metrics = append(o.Metrics, MetricRef{keptMetrics[i], metric.ID})
		}
	}
	for _, child := range info.Children {
		o.Children = append(o.Children, r.operator(query, child))
	}
	return o
}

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
