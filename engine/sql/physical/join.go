package physical

import (
	"fmt"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/trace"
)

// Join is a join with its algorithm.
type Join struct {
	Strategy trace.JoinStrategy
	Type     logical.JoinType
	// Keys is empty, but for Rest, in a cartesian product or a nested loop.
	Keys logical.JoinKeys
	// Build is the side that a hash or nested loop join holds in memory.
	Build trace.Side
	// Skew marks a join whose inputs are split, and so no longer hashed.
	Skew bool
	// NullAware marks NOT IN, where a null key counts as a match for everything.
	NullAware bool
	// Equi is whether the logical join has keys, even if this algorithm ignores them.
	Equi bool
}

// KeysOf returns the keys of input 0 or 1.
func (j *Join) KeysOf(input int) []expr.Expr { return [2][]expr.Expr{j.Keys.Left, j.Keys.Right}[input] }

// Shuffles reports whether the algorithm needs equal keys in equally numbered partitions.
func (j *Join) Shuffles() bool {
	return j.Strategy == trace.SortMergeJoin || j.Strategy == trace.ShuffledHashJoin
}

// Broadcasts reports whether every task gets all of the Build side.
func (j *Join) Broadcasts() bool {
	return j.Strategy == trace.BroadcastHashJoin || j.Strategy == trace.BroadcastNestedLoopJoin
}

// ReportsBuildSide reports whether rows of the Build side can come out without a partner, which is known only at the very end.
func (j *Join) ReportsBuildSide() bool {
	return j.Build == trace.Left && (j.Type.KeepsLeft() || j.Type.OnlyTests()) || j.Build == trace.Right && j.Type.KeepsRight()
}

func (j *Join) Name() string { return string(j.Strategy) }

// TypeText is the join's type as plans print it.
func (j *Join) TypeText() string {
	if j.Type == logical.Existence {
		return "ExistenceJoin(exists)"
	}
	return string(j.Type)
}

// BuildText is BuildLeft or BuildRight.
func (j *Join) BuildText() string { return [2]string{"BuildLeft", "BuildRight"}[j.Build.Index()] }

func (j *Join) Line(spell Speller) string {
	name, rest := j.Name(), ""
	if j.Skew {
		name += "(skew=true)"
	}
	if j.Keys.Rest != nil {
		rest = ", " + spell(j.Keys.Rest)
	}
	keyed := fmt.Sprintf("%s %s, %s, %s", name, bracket(spell, j.Keys.Left), bracket(spell, j.Keys.Right), j.TypeText())
	switch j.Strategy {
	case trace.SortMergeJoin:
		return keyed + rest
	case trace.ShuffledHashJoin:
		return keyed + ", " + j.BuildText() + rest
	case trace.BroadcastHashJoin:
		return fmt.Sprintf("%s, %s%s, %t", keyed, j.BuildText(), rest, j.NullAware)
	case trace.BroadcastNestedLoopJoin:
		return name + " " + j.BuildText() + ", " + j.TypeText() + rest
	}
	if rest != "" {
		return name + rest[1:]
	}
	return name
}
