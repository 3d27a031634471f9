package value

import (
	"math/big"
	"slices"
)

// Copy returns what pickling and unpickling v would: nothing that can change is
// shared with v. An immutable record is returned as it is, without allocating.
func Copy(v Value) Value {
	if pair, ok := v.(Tuple); isScalar(v) || ok && len(pair) == 2 && isScalar(pair[0]) && isScalar(pair[1]) || immutable(v, newWalk()) {
		return v
	}
	return new(Copier).Copy(v)
}

func immutable(v Value, w walk) bool {
	switch v := v.(type) {
	case nil, bool, int64, float64, string, Bytes, *big.Int:
		return true
	case Tuple:
		w = w.deeper()
		for _, item := range v {
			if !isScalar(item) && !immutable(item, w) {
				return false
			}
		}
		return true
	}
	return false
}

// Copier makes one deep copy. An object that it meets twice is copied once, so
// sharing and cycles survive.
type Copier struct {
	// Intercept, if set, sees every object other than a built-in value first.
	// If it returns true, its result stands for the object.
	Intercept func(v Value) (Value, bool)

	first  [4][2]Value // most records hold few containers, and need no map
	count  int
	others map[Value]Value
	depth  int
}

// Remember records the copy of an object, which must be a pointer. A [copyable]
// calls it before copying what the object contains.
func (c *Copier) Remember(original, clone Value) {
	if c.count < len(c.first) {
		c.first[c.count] = [2]Value{original, clone}
		c.count++
		return
	}
	if c.others == nil {
		c.others = map[Value]Value{}
	}
	c.others[original] = clone
}

// Recall returns the copy that was remembered for a pointer.
func (c *Copier) Recall(original Value) (Value, bool) {
	for _, pair := range c.first[:c.count] {
		if pair[0] == original {
			return pair[1], true
		}
	}
	clone, ok := c.others[original]
	return clone, ok
}

// Copy copies v.
func (c *Copier) Copy(v Value) Value {
	if immutable(v, newWalk()) {
		return v
	}
	c.depth = deeper(c.depth)
	clone := c.copyMutable(v)
	c.depth--
	return clone
}

func (c *Copier) copyMutable(v Value) Value {
	switch v := v.(type) {
	case Tuple:
		return Tuple(Mapped(v, c.Copy))
	case *List, *Dict, *Set:
		if clone, ok := c.Recall(v); ok {
			return clone
		}
		return c.copyContainer(v)
	}
	if c.Intercept != nil {
		if clone, ok := c.Intercept(v); ok {
			return clone
		}
	}
	if object, ok := v.(copyable); ok {
		return object.CopyWith(c)
	}
	return v
}

func (c *Copier) copyContainer(v Value) Value {
	switch v := v.(type) {
	case *List:
		clone := &List{}
		c.Remember(v, clone)
		clone.Items = Mapped(v.Items, c.Copy)
		return clone
	case *Dict:
		clone := v.Clone()
		c.Remember(v, clone)
		clone.Factory = c.Copy(v.Factory)
		if slices.ContainsFunc(v.entries, func(e dictEntry) bool { return !immutable(e.key, newWalk()) }) {
			clone.Clear()
			for key, item := range v.All() {
				clone.Set(c.Copy(key), c.Copy(item))
			}
			return clone
		}
		for i, entry := range clone.entries {
			clone.entries[i].value = c.Copy(entry.value)
		}
		return clone
	}
	// A set is rebuilt one member at a time, which can change its order.
	set, clone := v.(*Set), NewSet()
	clone.Frozen = set.Frozen
	c.Remember(v, clone)
	for member := range set.All() {
		clone.Add(c.Copy(member))
	}
	return clone
}
