package advice

import (
	"cmp"
	"slices"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// A logged stage is skewed if a task of skewedRecords or more has skewedFactor
// times the median of those that have any. The factor is Spark's own for a skewed join.
const (
	skewedRecords = 1000
	skewedFactor  = 5
)

// NotableShare is the share of its tasks' run time from which a stage's garbage collection, or its wait for blocks, stands out.
const NotableShare = 0.2

// Garbage and waits below notableMs, and a task below stragglerMs, are not worth a word.
const notableMs, stragglerMs = 5000, 10_000

// ForLog returns the advice that an event log allows: it has each task's totals, but no keys and no program.
func ForLog(model *run.Run) []Finding {
	var l logAdviser
	for _, query := range model.Queries {
		query.Final().Walk(func(node *trace.PlanNode) { l.inspectOperator(query, node) })
	}
	for _, job := range model.Jobs {
		for _, attempt := range job.Attempts {
			l.inspect(attempt)
		}
	}
	return l.findings
}

type logAdviser struct{ findings []Finding }

func (l *logAdviser) advise(f Finding) {
	if len(l.findings) < mostFindings {
		l.findings = append(l.findings, f)
	}
}

func (l *logAdviser) inspectOperator(query *run.Query, node *trace.PlanNode) {
	if rows := rowsInOneWindow(node); rows > 1 {
		l.advise(Finding{Kind: WindowInOneTask, Stage: node.RanIn, Records: rows})
	}
	if node.Wrote != nil {
		if finding, found := tinyFilesIn(*node.Wrote); found {
			finding.Stage = lastStageOf(query)
			l.advise(finding)
		}
	}
	if side, size, shuffled := smallShuffledSide(node); side != "" {
		l.advise(Finding{Kind: CouldBroadcast, Stage: node.RanIn, Subject: string(side), Records: size, Of: shuffled})
	}
}

func (l *logAdviser) inspect(attempt *run.Attempt) {
	var tasks []*trace.TaskMetrics
	for _, task := range attempt.Tasks {
		if task.Metrics != nil && task.Outcome == trace.TaskSucceeded {
			tasks = append(tasks, task.Metrics)
		}
	}
	l.inspectTimes(attempt)
	var sizes []int
	var spilled, spillers int
	for _, task := range tasks {
		if records := int(task.InputRecords + task.ReadRecords); records > 0 {
			sizes = append(sizes, records)
		}
		spilled, spillers = spilled+int(task.SpilledBytes), spillers+int(min(task.SpilledBytes, 1))
	}
	if spilled > 0 {
		l.advise(Finding{Kind: Spilled, Stage: &attempt.Stage, Records: spilled, Tasks: spillers, Of: len(tasks)})
	}
	if attempt.End == nil || attempt.End.Failed { // the tasks that succeeded are no fair sample
		return
	}
	if isMostlyEmpty(len(sizes), len(tasks)) {
		l.advise(Finding{Kind: MostlyEmpty, Stage: &attempt.Stage, Tasks: len(tasks) - len(sizes), Of: len(tasks)})
	}
	if len(sizes) > 1 {
		slices.Sort(sizes)
		if largest, median := sizes[len(sizes)-1], sizes[(len(sizes)-1)/2]; largest >= max(skewedRecords, skewedFactor*median) {
			l.advise(Finding{Kind: SkewedStage, Stage: &attempt.Stage, Records: largest, Of: median, Tasks: len(tasks)})
		}
	}
}

func lastStageOf(query *run.Query) *int {
	if stages := run.StagesRun(query.Jobs...); len(stages) > 0 {
		return &stages[len(stages)-1].ID
	}
	return nil
}

func (l *logAdviser) inspectTimes(attempt *run.Attempt) {
	sum := func(of func(*run.Task) int64) int { return int(value.Sum(attempt.Tasks, of)) }
	runMs := sum(func(t *run.Task) int64 { return t.Metrics.RunMs })
	spent := func(kind Kind, ms int) {
		if ms >= notableMs && float64(ms) >= NotableShare*float64(runMs) {
			l.advise(Finding{Kind: kind, Stage: &attempt.Stage, Records: ms, Of: max(runMs, ms)})
		}
	}
	spent(CollectsGarbage, sum(func(t *run.Task) int64 { return t.Metrics.GCMs }))
	spent(WaitsForBlocks, sum(func(t *run.Task) int64 { return int64(t.Cost.Fetch) }))

	done := value.Kept(attempt.Tasks, func(t *run.Task) bool { return t.Outcome == trace.TaskSucceeded })
	if len(done) < 3 {
		return
	}
	slices.SortFunc(done, func(a, b *run.Task) int { return cmp.Compare(a.Metrics.RunMs, b.Metrics.RunMs) })
	slowest, next, median := done[len(done)-1].Metrics, done[len(done)-2].Metrics, done[len(done)/2].Metrics
	alike := slowest.InputRecords+slowest.ReadRecords <= 2*(median.InputRecords+median.ReadRecords)
	// The first wave is slow as a whole, while its JVMs warm up. A straggler stands alone.
	if alike && slowest.RunMs >= max(stragglerMs, skewedFactor*median.RunMs, 2*next.RunMs) {
		l.advise(Finding{Kind: Straggler, Stage: &attempt.Stage, Records: int(slowest.RunMs), Of: int(median.RunMs)})
	}
}

// smallShuffledSide finds a side of a shuffled join that could have been broadcast, and is far smaller than the other.
func smallShuffledSide(node *trace.PlanNode) (side trace.Side, size, shuffled int) {
	if node.Join == nil || node.Join.Strategy != trace.SortMergeJoin && node.Join.Strategy != trace.ShuffledHashJoin {
		return "", 0, 0
	}
	var sizes []int
	for _, child := range node.Children {
		if exchange := exchangeBehind(child); exchange != nil {
			sizes = append(sizes, int(exchange.Measured.Bytes))
		}
	}
	if len(sizes) != 2 {
		return "", 0, 0
	}
	for i, side := range trace.Sides {
		if trace.MayBroadcast(node.Join.Type, side) && 0 < sizes[i] && sizes[i] <= broadcastable && smallFactor*sizes[i] <= sizes[1-i] {
			return side, sizes[i], sizes[0] + sizes[1]
		}
	}
	return "", 0, 0
}
