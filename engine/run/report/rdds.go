package report

import (
	"slices"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// RDD is one RDD with its content.
type RDD struct {
	ID           int          `json:"id"`
	Class        string       `json:"class"`
	Partitioner  *Partitioner `json:"partitioner"`
	Dependencies []Dependency `json:"dependencies"`
	// Sizes counts each partition's records, and Records lists their reprs if there are few.
	Sizes   []int      `json:"sizes"`
	Records [][]string `json:"records,omitzero"`
	// Failure is set if it cannot be computed.
	Failure *trace.Failure `json:"failure,omitempty"`
}

// Partitioner says where an RDD's keys are.
type Partitioner struct {
	Class      string   `json:"class"`
	Partitions int      `json:"partitions"`
	Bounds     []string `json:"bounds,omitzero"`
}

// Dependency is a link to a parent. A narrow one has Parents, and a shuffle the other two.
type Dependency struct {
	Class          trace.DependencyClass `json:"class"`
	RDD            int                   `json:"rdd"`
	Parents        [][]int               `json:"parents,omitzero"`
	MapSideCombine *bool                 `json:"mapSideCombine,omitempty"`
	KeyOrdering    *bool                 `json:"keyOrdering,omitempty"`
}

func describeRDDs(model *run.Run) []RDD {
	described := []RDD{}
	for _, rdd := range model.RDDs {
		if rdd.Content != nil && !isStep(rdd.ID) {
			described = append(described, describeRDD(model, rdd, rdd.Content))
		}
	}
	slices.SortFunc(described, func(a, b RDD) int { return a.ID - b.ID })
	return described
}

func describeRDD(model *run.Run, created *run.RDD, content *trace.RDDEvaluated) RDD {
	r := RDD{ID: created.ID, Class: created.Class, Sizes: listed(content.Sizes), Failure: content.Failure}
	if p := created.Partitioner; p != nil {
		r.Partitioner = &Partitioner{Class: p.Class, Partitions: p.Partitions, Bounds: p.Bounds}
	}
	r.Dependencies = value.Mapped(created.Dependencies, func(d trace.Dependency) Dependency { return describeDependency(model, d, created.Partitions) })
	if content.Complete {
		r.Records = value.Mapped(content.Records, listed)
	}
	return r
}

func describeDependency(model *run.Run, dependency trace.Dependency, partitions int) Dependency {
	described := Dependency{Class: dependency.Class, RDD: dependency.Parent, Parents: dependency.Parents}
	for isStep(described.RDD) {
		described.RDD = model.RDD(described.RDD).Dependencies[0].Parent
	}
	switch dependency.Class {
	case trace.ShuffleDependency:
		described.MapSideCombine, described.KeyOrdering = &dependency.Shuffle.MapSideCombine, &dependency.Shuffle.KeyOrdering
	case trace.OneToOneDependency, trace.RangeDependency:
		described.Parents = value.Tabulated(partitions, func(partition int) []int { return append([]int{}, dependency.ParentsOf(partition)...) })
	}
	return described
}
