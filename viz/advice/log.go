package advice

import (
	"slices"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
)

// A logged stage is skewed if a task of skewedRecords or more has skewedFactor
// times the median of those that have any. The factor is Spark's own for a skewed join.
const (
	skewedRecords = 1000
	skewedFactor  = 5
)

// ForLog returns the advice that an event log allows: it has each task's totals, but no keys and no program.
func ForLog(model *run.Run) []Finding {
	var l logAdviser
	for _, query := range model.Queries {
		query.Final().Walk(l.inspectOperator)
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

func (l *logAdviser) inspectOperator(node *trace.PlanNode) {
	if rows := rowsInOneWindow(node); rows > 1 {
		l.advise(Finding{Kind: WindowInOneTask, Stage: node.RanIn, Records: rows})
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
