package scala

import (
	"cmp"
	"math/bits"
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/value"
)

// The classes whose tables have an order of their own, or can change.
var (
	MutableSetClass     = NewClass("scala.collection.mutable.Set[A]", SetClass.Of(A))
	MutableMapClass     = NewClass("scala.collection.mutable.Map[K, V]", MapClass.Of(K, V))
	MutableHashSetClass = NewClass("scala.collection.mutable.HashSet[A]", MutableSetClass.Of(A))
	MutableHashMapClass = NewClass("scala.collection.mutable.HashMap[K, V]", MutableMapClass.Of(K, V))
	JavaHashSetClass    = NewClass("java.util.HashSet[A]", MutableSetClass.Of(A)).Alias("java.util.Set")
	JavaHashMapClass    = NewClass("java.util.HashMap[K, V]", MutableMapClass.Of(K, V)).Alias("java.util.Map")
	// SortedClass marks those that keep their keys in order. Any other keeps them as they came.
	SortedClass = NewClass("scala.collection.SortedOps", anything)
)

// Table is a Set or a Map. It is a length of a log that only grows, so an
// immutable one shares its entries with the one that it was made from.
type Table struct {
	// Default is the function that gives a missing key's value, if there is one.
	Default Value
	// Order is that of a sorted one's keys.
	Order func(a, b Value) int

	class        *Class
	log          *log
	length, size int
	// buckets is the size of a mutable one's array, which decides its order.
	buckets int
	ordered []Value
}

type log struct {
	entries []entry
	// latest has the last entry for each hash, counted from 1.
	latest map[int32]int
}

type entry struct {
	key, value Value
	// earlier is the last entry before it with the same hash, and replacedBy the next with the same key. Both count from 1.
	earlier, replacedBy int
	// arrival orders the keys as they first came.
	arrival int
	hash    int32
	removed bool
}

// NewTable returns an empty one.
func NewTable(class *Class) *Table {
	return &Table{class: class, log: &log{latest: map[int32]int{}}, buckets: 16, Order: jvm.Compare}
}

func (t *Table) Class() *Class    { return t.class }
func (t *Table) Parts() []Value   { return t.Items() }
func (t *Table) TypeName() string { return t.class.Name }
func (t *Table) Len() int         { return t.size }
func (t *Table) IsMap() bool      { return t.class.Inherits(MapClass) }
func (t *Table) IsMutable() bool {
	return t.class.Inherits(MutableMapClass) || t.class.Inherits(MutableSetClass)
}

// Clone is cheap. Put and Remove change their receiver, so a table that cannot change is cloned first.
func (t *Table) Clone() *Table { return new(*t) }

func (t *Table) find(key Value, hash int32) *entry {
	for i := t.log.latest[hash]; i > 0; i = t.log.entries[i-1].earlier {
		if e := &t.log.entries[i-1]; i <= t.length && jvm.EqualInValue(e.key, key) {
			return e
		}
	}
	return nil
}

// Get returns a key's value, or a set's member.
func (t *Table) Get(key Value) (Value, bool) {
	if e := t.find(key, jvm.ValueHash(key)); e != nil && !e.removed {
		return e.value, true
	}
	return nil, false
}

// Add puts a member in a set, or a pair in a map.
func (t *Table) Add(item Value) {
	if t.IsMap() {
		t.Put(Pair(item)[0], Pair(item)[1])
	} else {
		t.Put(item, item)
	}
}

// Put sets a key's value. Scala's own tables grow before they look for the key.
func (t *Table) Put(key, v Value) {
	if 4*(t.size+1) >= 3*t.buckets {
		t.buckets *= 2
	}
	t.write(entry{key: key, value: v})
	if t.size > jvm.SmallSet && t.class == SetClass {
		t.class = HashSetClass
	} else if t.size > jvm.SmallSet && t.class == MapClass {
		t.class = HashMapClass
	}
}

// Remove takes a key out.
func (t *Table) Remove(key Value) { t.write(entry{key: key, removed: true}) }

// Expect grows a mutable table for so many entries.
func (t *Table) Expect(count int) {
	t.buckets = max(t.buckets, 1<<bits.Len(uint(max(int(float64(count+1)/0.75)-1, 4))))
}

func (t *Table) write(e entry) {
	if t.length < len(t.log.entries) || t.length > 2*t.size+32 {
		t.rewrite(func(v Value) Value { return v })
	}
	e.hash, e.arrival, t.ordered = jvm.ValueHash(e.key), t.length, nil
	if old := t.find(e.key, e.hash); old != nil && !old.removed {
		old.replacedBy, e.arrival, e.key = t.length+1, old.arrival, old.key
		t.size--
	}
	if !e.removed {
		t.size++
	}
	e.earlier = t.log.latest[e.hash]
	t.log.entries = append(t.log.entries, e)
	t.length++
	t.log.latest[e.hash] = t.length
}

// rewrite starts a log of its own, with only the entries that count.
func (t *Table) rewrite(copied func(Value) Value) {
	live := t.live()
	t.log, t.length, t.size = &log{latest: map[int32]int{}}, 0, 0
	for _, e := range live {
		t.write(entry{key: copied(e.key), value: copied(e.value)})
	}
}

func (t *Table) live() []entry {
	live := value.Kept(t.log.entries[:t.length], func(e entry) bool { return !e.removed && (e.replacedBy == 0 || e.replacedBy > t.length) })
	slices.SortFunc(live, func(a, b entry) int { return a.arrival - b.arrival })
	return live
}

// Items lists a set's members or a map's pairs, in the order that Scala goes through them.
func (t *Table) Items() []Value {
	if t.ordered != nil {
		return t.ordered
	}
	live := t.live()
	switch {
	case t.class == HashSetClass || t.class == HashMapClass:
		live = jvm.TrieOrder(live, func(e entry) int32 { return e.hash })
	case t.class == MutableHashSetClass || t.class == MutableHashMapClass:
		slices.SortStableFunc(live, func(a, b entry) int {
			x, y, mask := a.hash^int32(uint32(a.hash)>>16), b.hash^int32(uint32(b.hash)>>16), int32(t.buckets-1)
			return cmp.Or(cmp.Compare(x&mask, y&mask), cmp.Compare(x, y))
		})
	case t.class == JavaHashSetClass || t.class == JavaHashMapClass:
		keys := jvm.HashMapOrder(value.Mapped(live, func(e entry) Value { return e.key }))
		live = value.Mapped(keys, func(key Value) entry { return *t.find(key, jvm.ValueHash(key)) })
	case t.class.Inherits(SortedClass):
		slices.SortStableFunc(live, func(a, b entry) int { return t.Order(a.key, b.key) })
	}
	isMap := t.IsMap()
	t.ordered = value.Mapped(live, func(e entry) Value {
		if isMap {
			return value.Tuple{e.key, e.value}
		}
		return e.key
	})
	return t.ordered
}

func (t *Table) CopyWith(c *value.Copier) Value {
	if clone, ok := c.Recall(t); ok {
		return clone
	}
	clone := t.Clone()
	c.Remember(t, clone)
	clone.Default = c.Copy(t.Default)
	clone.rewrite(c.Copy)
	return clone
}

func (t *Table) HashCode() int32 {
	return jvm.UnorderedHash(map[bool]string{false: "Set", true: "Map"}[t.IsMap()], t.Items())
}

func (t *Table) Equal(other Value) bool {
	o, ok := other.(*Table)
	return ok && o.IsMap() == t.IsMap() && o.size == t.size && !slices.ContainsFunc(t.live(), func(e entry) bool {
		v, found := o.Get(e.key)
		return !found || !jvm.EqualInValue(v, e.value)
	})
}

func (t *Table) Repr() string { return (*Interpreter)(nil).Literal(t, value.MaxText) }
