package python

import (
	"fmt"
	"math"

	"shufflescope/engine/value"
)

var rangeClass = NewClass("range")

// Range is Python's range. Step is not 0.
type Range struct{ Start, Stop, Step int64 }

// Len returns how many numbers there are.
func (r Range) Len() int64 {
	distance, stride := uint64(r.Stop-r.Start), uint64(r.Step)
	if r.Step < 0 {
		distance, stride = -distance, -stride
	}
	if r.Start == r.Stop || r.Start < r.Stop != (r.Step > 0) {
		return 0
	}
	return int64(min((distance-1)/stride+1, math.MaxInt64))
}

// At returns the number at a position.
func (r Range) At(position int64) int64 { return r.Start + position*r.Step }

// position returns where v is, or -1.
func (r Range) position(v Value) int64 {
	n, ok := value.AsInt(v)
	if f, isFloat := v.(float64); isFloat {
		n, ok = int64(f), value.Equal(int64(f), f)
	}
	if before := (Range{r.Start, n, r.Step}).Len(); ok && before < r.Len() && r.At(before) == n {
		return before
	}
	return -1
}

// Class returns range.
func (r Range) Class() *Class { return rangeClass }

// TypeName returns "range".
func (r Range) TypeName() string { return "range" }

// Repr returns repr(r).
func (r Range) Repr() string {
	if r.Step == 1 {
		return fmt.Sprintf("range(%d, %d)", r.Start, r.Stop)
	}
	return fmt.Sprintf("range(%d, %d, %d)", r.Start, r.Stop, r.Step)
}

// Equal reports whether other is a range of the same numbers.
func (r Range) Equal(other Value) bool {
	o, ok := other.(Range)
	return ok && value.Equal(r.essence(), o.essence())
}

// Hash returns hash(r).
func (r Range) Hash() int64 { return value.Hash(r.essence()) }

func (r Range) essence() value.Tuple {
	essence := value.Tuple{r.Len(), r.Start, r.Step}
	clear(essence[1+min(r.Len(), 2):])
	return essence
}

func init() {
	rangeClass.Constructor("first, stop=..., step=1, /", func(c Call) Value {
		if c.Omitted(1) {
			return Range{0, c.Int(0), 1}
		}
		if c.Int(2) == 0 {
			panic(value.ValueError("range() arg 3 must not be zero"))
		}
		return Range{c.Int(0), c.Int(1), c.Int(2)}
	})
	rangeClass.Property("start", func(c Call) Value { return c.Self.(Range).Start })
	rangeClass.Property("stop", func(c Call) Value { return c.Self.(Range).Stop })
	rangeClass.Property("step", func(c Call) Value { return c.Self.(Range).Step })
	rangeClass.Method("count", "value, /", func(c Call) Value { return min(c.Self.(Range).position(c.Args[0])+1, 1) })
	rangeClass.Method("index", "value, /", func(c Call) Value {
		position := c.Self.(Range).position(c.Args[0])
		if position < 0 {
			panic(value.ValueError("%s is not in range", value.Repr(c.Args[0])))
		}
		return position
	})
}
