package scala

import (
	"slices"

	"shufflescope/engine/value"
)

// Link is one step from a function to something that it drags along.
type Link struct {
	// Name is the variable or the field, and Class that of the object in it.
	Name  string
	Class *Class
}

// Unserializable returns the way from a value to the first thing in it that Java cannot serialize, or nil.
// Its last link has no Class if it is a `return`, which cannot leave a task.
func Unserializable(v Value) []Link {
	return (&serializer{met: map[Value]bool{}}).blocker("", v)
}

type serializer struct {
	met   map[Value]bool
	depth int
}

func (s *serializer) blocker(name string, v Value) (way []Link) {
	if _, ok := v.(*frame); ok {
		return []Link{{Name: name}}
	}
	class := ClassOf(v)
	if _, isObject := v.(Object); isObject && !class.Inherits(SerializableClass) {
		return []Link{{name, class}}
	}
	switch v.(type) {
	case *Function, *Instance, *Seq, *Table:
		if s.met[v] {
			return nil
		}
		s.met[v] = true
	}
	if s.depth++; s.depth < maxDepth {
		for _, part := range partsOf(v) {
			if way = s.blocker(part.Name, part.Value); way != nil {
				break
			}
		}
	}
	if s.depth--; way == nil {
		return nil
	}
	return slices.Insert(way, 0, Link{name, class})
}

func partsOf(v Value) (parts []Capture) {
	unnamed := func(item Value) Capture { return Capture{Value: item} }
	switch v := v.(type) {
	case *Function:
		return v.Captures()
	case *Instance:
		if v.class.isObject {
			return nil
		}
		for slot, field := range v.fields() {
			if field == nil {
				parts = append(parts, unnamed(v.slots[slot]))
			} else if !field.isTransient && field.isStored {
				parts = append(parts, Capture{field.Name, v.slots[slot]})
			}
		}
		return append(parts, unnamed(v.Native))
	case value.Tuple:
		return value.Mapped(v, unnamed)
	case *Seq:
		return value.Mapped(v.Items, unnamed)
	case *Table:
		return value.Mapped(v.Items(), unnamed)
	}
	return nil
}
