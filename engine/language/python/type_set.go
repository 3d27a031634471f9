package python

import "shufflescope/engine/value"

// The order in which a set prints depends on how it was built, so each
// operation here adds and removes members in the order that CPython does.

// setOperation is one of | & - ^, with its methods.
type setOperation struct {
	special         string
	method, updater string
	parameters      string
	// combine returns a new set. update changes its first operand.
	combine func(in *Interpreter, set *value.Set, other Value) *value.Set
	update  func(in *Interpreter, set *value.Set, other Value)
}

var setOperations = []setOperation{
	{"or", "union", "update", "*others", (*Interpreter).setUnion, (*Interpreter).addMembers},
	{"and", "intersection", "intersection_update", "*others", (*Interpreter).setIntersection, (*Interpreter).keepMembers},
	{"sub", "difference", "difference_update", "*others", (*Interpreter).setDifference, (*Interpreter).removeMembers},
	{"xor", "symmetric_difference", "symmetric_difference_update", "other, /", (*Interpreter).setExclusion, (*Interpreter).toggleMembers},
}

func (op setOperation) onCopy(in *Interpreter, a, b Value) *value.Set {
	if v, ok := a.(view); ok && v.kind == keysView {
		a = v.dict
	}
	set := in.setOf(a)
	op.update(in, set, b)
	return set
}

// copySet returns a set, not frozen, with the same members.
func copySet(set *value.Set) *value.Set {
	clone := value.NewSet()
	clone.AddAll(set)
	return clone
}

// asMember lets a set be looked for in another, as the frozenset that equals it.
func asMember(v Value) Value {
	if set, ok := v.(*value.Set); ok && !set.Frozen {
		frozen := *set
		frozen.Frozen = true
		return &frozen
	}
	return v
}

// setOf returns set(iterable).
func (in *Interpreter) setOf(iterable Value) *value.Set {
	set := value.NewSet()
	in.addMembers(set, iterable)
	return set
}

// asSet is setOf for a result that will not be changed.
func (in *Interpreter) asSet(iterable Value) *value.Set {
	if set, ok := iterable.(*value.Set); ok {
		return set
	}
	return in.setOf(iterable)
}

func (in *Interpreter) addMembers(set *value.Set, iterable Value) {
	if other, ok := iterable.(*value.Set); ok {
		set.AddAll(other)
		CheckItems(set.Len())
		return
	}
	if dict, ok := iterable.(*value.Dict); ok && dict.Kind == value.PlainDict {
		set.Reserve(dict.Len())
	}
	for member := range in.Iterate(iterable) {
		set.Add(member)
		CheckItems(set.Len())
	}
}

func (in *Interpreter) keepMembers(set *value.Set, other Value) {
	*set = *in.setIntersection(set, other)
}

func (in *Interpreter) removeMembers(set *value.Set, other Value) {
	if other == Value(set) {
		*set = *value.NewSet()
		return
	}
	for member := range in.Iterate(other) {
		set.Remove(member)
	}
	set.Compact()
}

func (in *Interpreter) toggleMembers(set *value.Set, other Value) {
	if dict, ok := other.(*value.Dict); !ok || dict.Kind != value.PlainDict {
		other = in.asSet(other)
	}
	for _, member := range in.Items(other) {
		if !set.Remove(member) {
			set.Add(member)
		}
	}
}

func (in *Interpreter) setUnion(set *value.Set, other Value) *value.Set {
	union := copySet(set)
	in.addMembers(union, other)
	return union
}

func (in *Interpreter) setIntersection(set *value.Set, other Value) *value.Set {
	if second, ok := other.(*value.Set); second == set {
		return copySet(set)
	} else if ok && second.Len() > set.Len() {
		set, other = second, set
	}
	common := value.NewSet()
	for member := range in.Iterate(other) {
		if set.Has(member) {
			common.Add(member)
		}
	}
	return common
}

func (in *Interpreter) setDifference(set *value.Set, other Value) *value.Set {
	_, isSet := other.(*value.Set)
	if _, isDict := other.(*value.Dict); !isSet && !isDict || set.Len()/4 > in.Len(other) {
		rest := copySet(set)
		in.removeMembers(rest, other)
		return rest
	}
	rest, unwanted := value.NewSet(), in.asSet(other)
	for member := range set.All() {
		if !unwanted.Has(member) {
			rest.Add(member)
		}
	}
	return rest
}

func (in *Interpreter) setExclusion(set *value.Set, other Value) *value.Set {
	result := in.setOf(other)
	in.toggleMembers(result, set)
	return result
}
