package facts

import (
	"fmt"
	"math"
	"strings"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
)

// Of gives the facts of a run that has ended.
func Of(model *run.Run) *Run {
	facts := &Run{
		Work: model.Work, Language: string(model.Language), Runtime: string(model.Runtime), Cores: model.Cluster.Cores, Executors: model.Cluster.Executors,
		GPUs: model.Cluster.GPUs * model.Cluster.Executors,
		Jobs: jobFacts(model.Jobs), Stages: len(run.StagesRun(model.Jobs...)), RDDs: map[string]*RDD{},
		Ms: math.Round(10*model.End.ModelledMs) / 10, Failed: model.End.Failure != nil,
	}
	for line := range strings.Lines(model.Said()) {
		facts.Output = append(facts.Output, strings.TrimSuffix(line, "\n"))
	}
	for _, call := range model.Calls {
		if call.Action && call.End != nil {
			action := &Action{Name: call.Operator, Value: call.End.Value, Digest: fmt.Sprint(call.End.Digest), Jobs: jobFacts(call.Jobs)}
			action.Work, action.Ms = run.WorkOf(call.Jobs)
			facts.Actions = append(facts.Actions, action)
		}
	}
	for id := range len(model.Shuffles) {
		facts.Shuffles = append(facts.Shuffles, shuffleFacts(model.Shuffle(id)))
	}
	for _, wrote := range model.Writes {
		facts.Writes = append(facts.Writes, wrote.Written)
	}
	for _, sort := range model.Sorts {
		facts.Sorts = append(facts.Sorts, sortFacts(sort))
	}
	for _, query := range model.Queries {
		if query.Action != trace.SubqueryAction {
			facts.Queries = append(facts.Queries, queryFacts(query))
		}
	}
	for name, rdd := range model.Variables {
		facts.RDDs[name] = rddFacts(rdd)
	}
	addMemory(facts, model)
	return facts
}

func jobFacts(jobs []*run.Job) (all []*Job) {
	for _, job := range jobs {
		facts := &Job{Work: job.Work, Step: fmt.Sprint("job/", job.Job), Reason: string(job.Reason), Ms: math.Round(10*job.Ms()) / 10}
		for _, stage := range job.Stages {
			facts.Stages = append(facts.Stages, &Stage{
				Work: stage.Work, Step: fmt.Sprint(facts.Step, "/stage/", stage.LastRDD), ID: stage.ID, Partitions: stage.Tasks, Skipped: stage.Skipped(),
				Slots: stage.Fit.AtOnce, IdleCores: stage.Fit.IdleCores, GPUs: stage.Fit.GPUs,
			})
		}
		all = append(all, facts)
	}
	return all
}

func rddFacts(r *run.RDD) *RDD {
	facts := &RDD{
		Step: fmt.Sprint("call/", r.Call), ID: r.ID, Partitions: r.Partitions, Wide: len(r.Maker.Shuffles) > 0,
		Sizes: make([]int, r.Partitions), Records: make([][]string, r.Partitions),
	}
	if r.Partitioner != nil {
		facts.Partitioner = r.Partitioner.Name()
	}
	for partition, part := range r.Parts {
		facts.Sizes[partition], facts.Records[partition] = part.Count, part.Records
		facts.Computed += part.Computed
	}
	return facts
}

func shuffleFacts(shuffle *run.Shuffle) *Shuffle {
	traffic := shuffle.Traffic()
	facts := &Shuffle{RecordsIn: traffic.RecordsIn, Written: traffic.Records, Blocks: traffic.Blocks, Mappers: len(shuffle.Writes)}
	if shuffle.Output != nil {
		facts.Sizes, facts.Hashed = shuffle.Output.Sizes(), shuffle.Output.SizesIfHashed
	}
	return facts
}

func sortFacts(sort *run.Sort) *Sort {
	facts := &Sort{SampleSize: int(sort.SampleSize), ReservoirSize: sort.ReservoirSize, Bounds: sort.Bounds}
	if sketch := sort.Sketch; sketch != nil {
		facts.Total, facts.Fraction = sketch.Total, sketch.Fraction
		for _, r := range sketch.Reservoirs {
			facts.Reservoirs = append(facts.Reservoirs, Reservoir{r.Count, r.Kept, r.Replacements, r.Weight, r.Imbalanced})
		}
	}
	if chosen := sort.Chosen; chosen != nil {
		facts.Resampled, facts.Candidates, facts.Step = chosen.Resampled, chosen.CandidateCount, chosen.Step
	}
	if sampled := sort.Sampled; sampled != nil {
		facts.Total, facts.Fraction, facts.Candidates = sampled.Total, sampled.Fraction, sampled.Sample.Count
	}
	return facts
}
