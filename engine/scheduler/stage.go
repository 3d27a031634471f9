package scheduler

import (
	"cmp"
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// stage is a last RDD and everything that it reaches through narrow
// dependencies. One task can compute a partition of it from start to end.
type stage struct {
	id   int
	last *rdd.RDD
	// writes is the shuffle that a ShuffleMapStage feeds. The ResultStage has none.
	writes  *rdd.ShuffleDependency
	rdds    []*rdd.RDD
	parents []*stage
	// child is the first stage to be made that reads it.
	child *stage
	fit   trace.Fit

	attempts, failedAttempts int
	// starts counts the tasks begun for each partition, in all attempts.
	starts map[int]int
	endMs  float64
}

// cut makes the stage that ends in last. It walks back through the lineage: a narrow dependency stays in the stage,
// and a shuffle ends a parent stage. A task can pull one partition through narrow steps alone, but a reducer needs a
// block from every mapper, and so must wait for them all.
func (j *job) cut(last *rdd.RDD, writes *rdd.ShuffleDependency) *stage {
	s := &stage{last: last, writes: writes}
	visited := map[*rdd.RDD]bool{}

	var visit func(r *rdd.RDD)
	visit = func(r *rdd.RDD) {
		if visited[r] {
			return
		}
		visited[r] = true
		s.rdds = append(s.rdds, r)
		for index, dependency := range r.Dependencies {
			if len(j.walk) < trace.WalkSteps {
				j.walk = append(j.walk, crossing{s, r, index})
			}
			switch dependency := dependency.(type) {
			case *rdd.NarrowDependency:
				visit(dependency.RDD)
			case *rdd.ShuffleDependency:
				s.parents = append(s.parents, j.mapStage(dependency))
			}
		}
	}
	visit(last)
	s.fit = j.scheduler.fitOf(s.rdds)
	for _, parent := range s.parents {
		parent.child = cmp.Or(parent.child, s)
	}

	// A stage is numbered after its ancestors.
	s.id = j.scheduler.stages
	j.scheduler.stages++
	j.stages = append(j.stages, s)
	return s
}

// mapStage returns the one stage that writes a shuffle, however many paths lead to it.
func (j *job) mapStage(shuffle *rdd.ShuffleDependency) *stage {
	if j.mapStages[shuffle] == nil {
		j.mapStages[shuffle] = j.cut(shuffle.RDD, shuffle)
	}
	return j.mapStages[shuffle]
}

// missingParents returns the parent stages that must run before s can. The walk
// stops at an RDD that is wholly cached, and at a shuffle whose files exist.
func (j *job) missingParents(s *stage) (missing []*stage) {
	j.scheduler.walkUncached(s.last, func(*rdd.RDD) {}, func(shuffle *rdd.ShuffleDependency) {
		switch parent := j.mapStages[shuffle]; {
		case len(j.missingPartitions(parent)) == 0:
			parent.attempts = max(parent.attempts, 1) // Spark counts the attempt that it skips
		case !slices.Contains(missing, parent):
			missing = append(missing, parent)
		}
	})
	slices.SortFunc(missing, func(a, b *stage) int { return cmp.Compare(a.id, b.id) })
	return missing
}

// walkUncached reports the wholly cached RDDs and the shuffles that computing r would read from.
func (s *Scheduler) walkUncached(last *rdd.RDD, cached func(*rdd.RDD), shuffled func(*rdd.ShuffleDependency)) {
	visited := map[*rdd.RDD]bool{}
	var visit func(r *rdd.RDD)
	visit = func(r *rdd.RDD) {
		if visited[r] {
			return
		}
		visited[r] = true
		if r.Cached() && len(s.cache[r]) == r.Partitions {
			cached(r)
			return
		}
		for _, dependency := range r.Dependencies {
			if shuffle, ok := dependency.(*rdd.ShuffleDependency); ok {
				shuffled(shuffle)
			} else {
				visit(dependency.Parent())
			}
		}
	}
	visit(last)
}

// skips finds the stages that need not run, and the reason for each.
func (j *job) skips() (skips []trace.StageSkipped) {
	needed := map[*stage]bool{j.final(): true}
	// Children have higher ids, so each stage's fate is known before its parents' is asked.
	for _, s := range slices.Backward(j.stages) {
		if needed[s] {
			for _, parent := range j.missingParents(s) {
				needed[parent] = true
			}
		}
	}
	for _, s := range j.stages {
		if !needed[s] {
			skips = append(skips, j.whySkipped(s, needed))
		}
	}
	return skips
}

func (j *job) whySkipped(s *stage, needed map[*stage]bool) trace.StageSkipped {
	skip := trace.StageSkipped{Job: j.id, Stage: s.id, Reason: trace.OutputExists, Because: j.scheduler.filesOf(s.writes).writtenBy}
	if len(j.missingPartitions(s)) == 0 {
		return skip
	}
	skip.Reason, skip.Because = trace.ChildSkipped, s.child.id
	if needed[s.child] {
		j.scheduler.walkUncached(s.child.last, func(cached *rdd.RDD) {
			skip.Reason, skip.Because = trace.BehindCache, cached.ID
		}, func(*rdd.ShuffleDependency) {})
	}
	return skip
}

// crossing is one step of the walk that cuts the stages.
type crossing struct {
	stage      *stage
	from       *rdd.RDD
	dependency int
}

func (j *job) describeWalk() (walk []trace.WalkStep) {
	for _, c := range j.walk {
		step := trace.WalkStep{Stage: c.stage.id, RDD: c.from.ID, Dependency: c.dependency}
		if shuffle, ok := c.from.Dependencies[c.dependency].(*rdd.ShuffleDependency); ok {
			step.ParentStage = &j.mapStages[shuffle].id
		}
		walk = append(walk, step)
	}
	return walk
}

func (j *job) describeStage(s *stage) trace.Stage {
	described := trace.Stage{ID: s.id, Kind: trace.ResultStage, LastRDD: s.last.ID, Tasks: len(j.request.Partitions), Fit: s.fit}
	if s.writes != nil {
		described.Kind, described.Shuffle, described.Tasks = trace.ShuffleMapStage, s.writes.ID, s.last.Partitions
	}
	described.RDDs = value.Mapped(s.rdds, func(r *rdd.RDD) int { return r.ID })
	slices.Sort(described.RDDs)
	described.Parents = value.Mapped(s.parents, func(parent *stage) int { return parent.id })
	return described
}
