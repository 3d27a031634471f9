package python

import "shufflescope/engine/value"

func init() {
	for _, class := range []*Class{setClass, frozensetClass} {
		addSetReaders(class, class == frozensetClass)
	}
	ProcedureOf(setClass, "add", "member, /", func(set *value.Set, c Call) {
		set.Add(c.Args[0])
		CheckItems(set.Len())
	})
	ProcedureOf(setClass, "discard", "member, /", func(set *value.Set, c Call) { set.Remove(asMember(c.Args[0])) })
	ProcedureOf(setClass, "remove", "member, /", func(set *value.Set, c Call) {
		if !set.Remove(asMember(c.Args[0])) {
			panic(value.KeyError(c.Args[0]))
		}
	})
	MethodOf(setClass, "pop", "", func(set *value.Set, _ Call) Value {
		if set.Len() == 0 {
			panic(value.KeyError("pop from an empty set"))
		}
		return set.Pop()
	})
	ProcedureOf(setClass, "clear", "", func(set *value.Set, _ Call) { *set = *value.NewSet() })
	for _, op := range setOperations {
		ProcedureOf(setClass, op.updater, op.parameters, func(set *value.Set, c Call) {
			for _, other := range op.operands(c) {
				op.update(c.In, set, other)
			}
		})
		MethodOf(setClass, "__i"+op.special+"__", "other, /", func(set *value.Set, c Call) Value {
			if _, ok := c.Args[0].(*value.Set); !ok {
				return NotImplemented
			}
			op.update(c.In, set, c.Args[0])
			return set
		})
	}
}

// addSetReaders adds what set and frozenset have in common.
func addSetReaders(class *Class, frozen bool) {
	result := func(set *value.Set) Value {
		set.Frozen = frozen
		return set
	}
	class.Constructor("iterable=(), /", func(c Call) Value {
		if given, ok := c.Args[0].(*value.Set); ok && given.Frozen && frozen {
			return given
		}
		return result(c.In.setOf(c.Args[0]))
	})
	MethodOf(class, "copy", "", func(set *value.Set, _ Call) Value {
		if frozen {
			return set
		}
		return copySet(set)
	})
	MethodOf(class, "issubset", "other, /", func(set *value.Set, c Call) Value { return set.SubsetOf(c.In.asSet(c.Args[0])) })
	MethodOf(class, "issuperset", "other, /", func(set *value.Set, c Call) Value { return c.In.asSet(c.Args[0]).SubsetOf(set) })
	MethodOf(class, "isdisjoint", "other, /", func(set *value.Set, c Call) Value { return c.In.setIntersection(set, c.Args[0]).Len() == 0 })
	for _, op := range setOperations {
		MethodOf(class, op.method, op.parameters, func(set *value.Set, c Call) Value {
			others := op.operands(c)
			if len(others) == 0 {
				return result(copySet(set))
			}
			combined := op.combine(c.In, set, others[0])
			for _, other := range others[1:] {
				op.update(c.In, combined, other)
			}
			return result(combined)
		})
		MethodOf(class, "__"+op.special+"__", "other, /", func(set *value.Set, c Call) Value {
			if _, ok := c.Args[0].(*value.Set); !ok {
				return NotImplemented
			}
			return result(op.combine(c.In, set, c.Args[0]))
		})
	}
}

func (op setOperation) operands(c Call) []Value {
	if op.parameters[0] == '*' {
		return c.Rest(0)
	}
	return c.Args
}
