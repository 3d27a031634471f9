package replay

import (
	"math"
	"slices"

	"shufflescope/engine/eventlog"
	"shufflescope/engine/run/report"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Report has the shape of a run's report, less what a log does not hold, and with real times.
type Report struct {
	Application  string `json:"application"`
	SparkVersion string `json:"sparkVersion"`
	// Output is what the program printed, which only the one who started it knows.
	Output  *string `json:"output,omitempty"`
	Notes   []Note  `json:"notes"`
	Jobs    []Job   `json:"jobs"`
	Queries []Query `json:"queries"`
	// StageTimes has each attempt at a stage, the longest first.
	StageTimes []StageTime `json:"stageTimes"`
}

// Note says what the log lacks.
type Note struct {
	Text    string `json:"text"`
	Warning bool   `json:"warning"`
}

// Job is one job, of a query or of an RDD's action.
type Job struct {
	ID       int    `json:"id"`
	Operator string `json:"operator"`
	CallSite string `json:"callSite"`
	Query    *int   `json:"query,omitempty"`
	Status
	Stages []Stage `json:"stages"`
}

// Stage is one stage of a job.
type Stage struct {
	report.StageOutline
	Attempts int `json:"attempts"`
	// TasksRun counts every attempt at a task. What is shuffled counts the successful ones.
	TasksRun    int `json:"tasksRun"`
	TasksFailed int `json:"tasksFailed"`
	// TasksKilled were stopped by Spark, which no longer needed them.
	TasksKilled     int   `json:"tasksKilled"`
	RecordsShuffled int64 `json:"recordsShuffled"`
	BytesShuffled   int64 `json:"bytesShuffled"`
}

// Query is one SQL execution. Final is the last plan in the log.
type Query struct {
	ID          int    `json:"id"`
	Action      string `json:"action"`
	Description string `json:"description"`
	Status
	Initial plan `json:"initial"`
	Final   plan `json:"final"`
	// Subqueries are their last plans.
	Subqueries []plan `json:"subqueries,omitempty"`
	// Stages are those that ran tasks for it.
	Stages []Stage `json:"stages"`
}

// plan is a physical plan without its projections, filters and wrappers.
type plan struct {
	report.Operator
	Rows     *int64 `json:"rows,omitempty"`
	DataSize *int64 `json:"dataSize,omitempty"`
	// Mode and Tasks are all that a log says of an AQEShuffleRead's reads.
	Mode           string `json:"mode,omitempty"`
	Tasks          int64  `json:"tasks,omitempty"`
	PartitionsRead *int64 `json:"partitionsRead,omitempty"`
	DynamicPruning *bool  `json:"dynamicPruning,omitempty"`
	Children       []plan `json:"children"`
}

// ReportOf sums up a part of an application.
func ReportOf(app *eventlog.Application, part Part) (Report, error) {
	chosen, err := part.choose(app)
	whole := Report{Application: app.Name, SparkVersion: app.SparkVersion, Jobs: []Job{}, Queries: []Query{}, StageTimes: StageTimes(app, part)}
	whole.Notes = value.Mapped(app.Notes, func(note string) Note { return Note{note, true} })
	shuffles := findShuffles(app)
	for _, w := range chosen {
		ran := []Stage{}
		for _, logged := range w.jobs {
			job := shuffles.reportJob(logged)
			whole.Jobs = append(whole.Jobs, job)
			ran = append(ran, slices.DeleteFunc(slices.Clone(job.Stages), func(s Stage) bool { return s.TasksRun == 0 })...)
		}
		if q := w.query; q != nil {
			whole.Queries = append(whole.Queries, Query{
				ID: q.ID, Action: actionOf(q), Description: q.Description, Status: statusOf(app, q.Start, q.End, q.Failure), Stages: ran,
				Initial:    metrics{app, -1}.report(q.Plans[0].Root),
				Final:      metrics{app, math.MaxInt}.report(q.Plans[len(q.Plans)-1].Root),
				Subqueries: metrics{app, math.MaxInt}.reportSubqueries(q),
			})
		}
	}
	slices.SortFunc(whole.Jobs, func(a, b Job) int { return a.ID - b.ID })
	return whole, err
}

func (s *shuffles) reportJob(logged *eventlog.Job) Job {
	job := Job{ID: logged.ID, Operator: operatorOf(logged.CallSite), CallSite: logged.CallSite, Status: statusOf(s.app, logged.Start, logged.End, logged.Failure), Stages: []Stage{}}
	if logged.Query != eventlog.NoQuery {
		job.Query = &logged.Query
	}
	places := map[int]int{}
	for i, stage := range s.stagesOf(logged) {
		places[stage.ID], job.Stages = i, append(job.Stages, Stage{StageOutline: report.StageOutline{ID: stage.ID, Kind: stage.Kind, LastRDD: stage.LastRDD, RDDs: stage.RDDs}})
	}
	for _, skip := range s.skips(logged) {
		job.Stages[places[skip.Stage]].Skipped = true
	}
	for _, a := range attemptsOf(s.app, logged) {
		stage := &job.Stages[places[a.stage.ID]]
		stage.Attempts++
		for _, task := range a.Tasks {
			stage.TasksRun++
			switch {
			case task.Trouble == nil:
				stage.RecordsShuffled += task.Metrics.WrittenRecords
				stage.BytesShuffled += task.Metrics.WrittenBytes
			case task.Failed():
				stage.TasksFailed++
			default:
				stage.TasksKilled++
			}
		}
	}
	return job
}

func (m metrics) reportSubqueries(query *eventlog.Query) (plans []plan) {
	for _, subquery := range query.Subqueries {
		plans = append(plans, m.report(subquery.Plans[len(subquery.Plans)-1].Root))
		plans = append(plans, m.reportSubqueries(subquery)...)
	}
	return plans
}

func (m metrics) report(o *eventlog.Operator) plan {
	if (o.Op == "Project" || o.Op == "Filter") && len(o.Children) == 1 {
		return m.report(o.Children[0])
	}
	plan, measured := plan{Operator: report.Operator{Op: o.Op}, Children: []plan{}}, m.measured(o)
	switch {
	case o.Op == "ReusedExchange":
		return plan
	case o.Join != nil && o.Join.Strategy != trace.CartesianProduct:
		plan.JoinType, plan.Build = o.Join.Type, o.Join.Build
		if o.Join.Strategy == trace.SortMergeJoin || o.Join.Strategy == trace.ShuffledHashJoin {
			plan.Skew = &o.Join.Skew
		}
	case o.Exchange != nil:
		if plan.Partitioning, plan.Partitions = o.Exchange.Partitioning, o.Exchange.Partitions; measured != nil {
			plan.Rows, plan.DataSize = &measured.Rows, &measured.Bytes
		}
	case o.Op == "BroadcastExchange" && measured != nil:
		plan.Rows = &measured.Rows
	case o.Op == "AQEShuffleRead":
		plan.Mode = o.Detail
		plan.Tasks, _ = m.value(o, eventlog.Partitions)
	}
	if read, ok := m.value(o, eventlog.PartitionsRead); ok {
		plan.PartitionsRead, plan.DynamicPruning = &read, &o.DynamicPruning
	}
	plan.Children = value.Mapped(o.Children, m.report)
	return plan
}
