package logical

import (
	"fmt"

	"shufflescope/engine/sql/types"
)

// Loop is a recursive query: the rows of Anchor, then those that Step makes of them, and so on until a round has none.
// Each round is a query of its own, so neither plan is an input of the operator.
type Loop struct {
	Name         string
	Anchor, Step Plan
	// MaxLevels is nil if the session's limit holds.
	MaxLevels *int
}

// After returns the round that follows one with these rows.
func (l *Loop) After(rows []types.Row) Plan {
	return TransformUp(l.Step, func(p Plan) Plan {
		if ref, ok := p.(*UnionLoopRef); ok && ref.Loop == l {
			return &LocalRelation{Origin: ref.Origin, Columns: ref.Columns, Rows: rows}
		}
		return p
	})
}

// NoLimit is the Limit of a UnionLoop whose rows are all needed.
const NoLimit = -1

// UnionLoop yields the rows of all a Loop's rounds. It stops early once it has Limit of them.
type UnionLoop struct {
	Leaf
	*Loop
	Limit int
}

func (u *UnionLoop) String() string {
	if u.Limit == NoLimit {
		return fmt.Sprintf("UnionLoop %s, %s", u.Name, bracket(u.Columns))
	}
	return fmt.Sprintf("UnionLoop %s, %s, %d", u.Name, bracket(u.Columns), u.Limit)
}

// Identity implements Identified.
func (u *UnionLoop) Identity() string {
	return fmt.Sprint("loop ", u.Limit, Fingerprint(u.Anchor), Fingerprint(u.Step))
}

// UnionLoopRef stands in a Step for the rows of the round before.
type UnionLoopRef struct {
	Leaf
	Loop *Loop
}

func (r *UnionLoopRef) String() string {
	return fmt.Sprintf("UnionLoopRef %s, %s, false", r.Loop.Name, bracket(r.Columns))
}
