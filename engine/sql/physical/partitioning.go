package physical

import (
	"fmt"
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/value"
)

// Key is something that rows are placed or sorted by. Each of its Forms has the same value in every row.
type Key struct {
	Forms                  []expr.Expr
	Descending, NullsFirst bool
}

// KeysOf turns expressions, or sort orders, into keys.
func KeysOf[T expr.Expr](list []T) []Key {
	return value.Mapped(expr.List(list), func(e expr.Expr) Key {
		order, ok := e.(*expr.SortOrder)
		if !ok {
			order = expr.Ascending(e)
		}
		return Key{[]expr.Expr{expr.Unalias(order.Child)}, order.Descending, order.NullsFirst}
	})
}

// Orders turns keys back into sort orders.
func Orders(keys []Key) []*expr.SortOrder {
	return value.Mapped(keys, func(key Key) *expr.SortOrder {
		return &expr.SortOrder{Child: key.Forms[0], Descending: key.Descending, NullsFirst: key.NullsFirst}
	})
}

// Forms returns one form of each key.
func Forms(keys []Key) []expr.Expr {
	return value.Mapped(keys, func(key Key) expr.Expr { return key.Forms[0] })
}

// Matches reports whether two keys have a form in common.
func (k Key) Matches(other Key) bool {
	return slices.ContainsFunc(k.Forms, func(form expr.Expr) bool { return stats.Among(form, other.Forms) })
}

func (k Key) sortsLike(other Key) bool {
	return k.Descending == other.Descending && k.NullsFirst == other.NullsFirst && k.Matches(other)
}

// SortedBy reports whether rows in one order are in the wanted one too.
func SortedBy(order, wanted []Key) bool {
	return len(wanted) <= len(order) && slices.EqualFunc(order[:len(wanted)], wanted, Key.sortsLike)
}

// Scheme is a way to place rows.
type Scheme string

const (
	Unknown    Scheme = "UnknownPartitioning"
	Single     Scheme = "SinglePartition"
	Hashed     Scheme = "HashPartitioning"
	Ranged     Scheme = "RangePartitioning"
	RoundRobin Scheme = "RoundRobinPartitioning"
)

// Partitioning is what is known of where an operator's rows are.
type Partitioning struct {
	Scheme Scheme
	Keys   []Key
	// Count is 0 if it is not known.
	Count int
	// Boundaries tells apart the ways in which a shuffle's reducers were coalesced.
	Boundaries string
}

// OnePartition has all rows in one place.
var OnePartition = Partitioning{Scheme: Single, Count: 1}

func (p Partitioning) forgotten() Partitioning { return Partitioning{Scheme: Unknown, Count: p.Count} }

// Spell prints it as plans do.
func (p Partitioning) Spell(spell Speller) string {
	switch p.Scheme {
	case Single:
		return string(Single)
	case Hashed:
		return fmt.Sprintf("hashpartitioning(%s, %d)", commas(spell, Forms(p.Keys)), p.Count)
	case Ranged:
		return fmt.Sprintf("rangepartitioning(%s, %d)", commas(spell, Orders(p.Keys)), p.Count)
	}
	return fmt.Sprintf("%s(%d)", p.Scheme, p.Count)
}

// Same reports whether two partitionings put every row in the same place.
func (p Partitioning) Same(other Partitioning) bool {
	return (p.Scheme == Hashed || p.Scheme == Single) && p.Scheme == other.Scheme && p.Count == other.Count &&
		p.Boundaries == other.Boundaries && slices.EqualFunc(p.Keys, other.Keys, Key.Matches)
}

// Need is a kind of requirement on where an input's rows are.
type Need int

const (
	Anywhere  Need = iota
	AllTuples      // in one partition
	Clustered      // equal keys together
	Ordered        // in ranges of the keys
	Broadcast      // all of them in every task
)

// Requirement is what an operator asks of one input.
type Requirement struct {
	Need Need
	Keys []Key
	// Count is the number of partitions, if that matters.
	Count int
	// Order is how each partition must be sorted.
	Order []Key
}

// Satisfies reports whether rows that are placed like this need no exchange.
func (p Partitioning) Satisfies(r Requirement) bool {
	switch {
	case r.Need == Broadcast || r.Count > 0 && r.Count != p.Count:
		return false
	case r.Need == Anywhere || p.Scheme == Single:
		return true
	case r.Need == AllTuples:
		return p.Count == 1
	case r.Need == Ordered:
		return p.Scheme == Ranged && (SortedBy(p.Keys, r.Keys) || SortedBy(r.Keys, p.Keys))
	}
	// Rows that agree on all the keys agree on any few of them.
	return (p.Scheme == Hashed || p.Scheme == Ranged) &&
		!slices.ContainsFunc(p.Keys, func(key Key) bool { return !slices.ContainsFunc(r.Keys, key.Matches) })
}

// CoPartitioned reports whether the two inputs of a join have each key in the same partition.
func CoPartitioned(placed [2]Partitioning, keys [2][]Key) bool {
	a, b := placed[0], placed[1]
	if a.Scheme == Single || b.Scheme == Single {
		return a.Count == 1 && b.Count == 1
	}
	return a.Scheme == Hashed && b.Scheme == Hashed && a.Count == b.Count && a.Boundaries == b.Boundaries &&
		slices.EqualFunc(a.Keys, b.Keys, func(left, right Key) bool {
			for i := range keys[0] {
				if left.Matches(keys[0][i]) && right.Matches(keys[1][i]) {
					return true
				}
			}
			return false
		})
}
