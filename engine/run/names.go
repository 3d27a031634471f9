package run

import (
	"cmp"
	"fmt"
	"slices"

	"shufflescope/engine/trace"
)

// SparkName is how Spark prints the RDD, as in ShuffledRDD[1]. A PySpark step has no such name.
func (r *RDD) SparkName() string {
	if r.Class == trace.PythonStep {
		return r.Operator + "(…)"
	}
	return fmt.Sprintf("%s[%d]", r.Class, r.ID)
}

// Label is the shortest name that a reader can find in the diagram or the program.
func (r *RDD) Label() string {
	switch {
	case r.Wrapped != nil:
		return r.Wrapped.Label()
	case r.Name != "":
		return r.Name
	case r.Returned && r.called != "":
		return r.called + "(…)"
	case r.Planned && r.Operator != "":
		return r.Operator
	}
	return r.SparkName()
}

// Inner is whether a call of the program's made the RDD only on the way to the one that it returned.
func (r *RDD) Inner() bool { return r.called != "" && !r.Returned && !r.Planned }

// Variable is the first variable that held the RDD, or "".
func (r *RDD) Variable() string { return r.asHeld().Name }

// Origin follows one-to-one dependencies back from an RDD inside an operator,
// to the one that the program gave it. It stops early where the operator combines several.
func (r *Run) Origin(inner *RDD) *RDD {
	for inner.Inner() && inner.Name == "" && inner.OneToOne() {
		inner = r.RDD(inner.Dependencies[0].Parent)
	}
	return inner
}

// ShuffledName is what to call the input of a shuffle.
func (r *Run) ShuffledName(shuffle int) string {
	return r.Origin(r.RDD(r.Shuffle(shuffle).Parent)).Label()
}

// OneToOne is whether the RDD has a single dependency, and that is one-to-one.
func (r *RDD) OneToOne() bool {
	return len(r.Dependencies) == 1 && r.Dependencies[0].Class == trace.OneToOneDependency
}

// Feeds is whether records flow from one RDD into another within a task.
func (r *Run) Feeds(from, to int) bool {
	for waiting := []int{to}; len(waiting) > 0; waiting = waiting[1:] {
		for _, d := range r.RDD(waiting[0]).Dependencies {
			if d.Shuffle == nil && d.Parent == from {
				return true
			}
			if d.Shuffle == nil && r.RDD(d.Parent).Order > r.RDD(from).Order && !slices.Contains(waiting, d.Parent) {
				waiting = append(waiting, d.Parent)
			}
		}
	}
	return false
}

// Unites is whether the RDD only puts its parents' partitions together.
func (r *RDD) Unites() bool {
	return len(r.Dependencies) > 0 && r.Dependencies[0].Reason == trace.Concatenated
}

// asHeld is the RDD as the program knows it.
func (r *RDD) asHeld() *RDD { return cmp.Or(r.Wrapped, r) }

// IsMapSide is whether an RDD exists only to be shuffled by the operator that made it.
func (r *Run) IsMapSide(inner *RDD) bool {
	if !inner.Inner() {
		return false
	}
	return slices.ContainsFunc(inner.Maker.Made, func(made *RDD) bool {
		return slices.ContainsFunc(made.Dependencies, func(d trace.Dependency) bool { return d.Parent == inner.ID && d.Shuffle != nil })
	})
}
