package library

import (
	"slices"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/value"
)

var (
	listBufferClass = scala.NewClass("scala.collection.mutable.ListBuffer[A]", scala.BufferClass.Of(scala.A))
	queueClass      = scala.NewClass("scala.collection.mutable.Queue[A]", scala.BufferClass.Of(scala.A))
)

func changing(class *scala.Class, declaration string, change func(s *scala.Seq, c call)) {
	scala.Def(class, declaration+": This", scala.Chaining(change))
}

func init() {
	buffer := scala.BufferClass
	for _, class := range []*scala.Class{buffer, scala.ArrayClass} {
		scala.Def(class, "update(index: Int, item: A): Unit", scala.Procedure(func(s *scala.Seq, c call) {
			slot := &s.Items[checkIndex(s, c.Int(0), len(s.Items))]
			if c.SelfType.Element() == nil { // what it holds shows its type
				c.Args[1] = scala.Widen(c.Args[1], scala.ClassOf(*slot))
			}
			*slot = c.Args[1]
		}))
		scala.Def(class, "clone: This", func(s *scala.Seq, _ call) Value { return s.Slice(0, len(s.Items)) })
	}
	addAll := func(s *scala.Seq, c call) {
		scala.CheckSize(len(s.Items))
		s.Items = append(s.Items, c.Items(0)...)
	}
	changing(buffer, "+=, append, addOne, enqueue(items: A*)", addAll)
	changing(buffer, "++=, appendAll, addAll(items: IterableOnce[A])", addAll)
	changing(buffer, "+=:, prepend(items: A*)", func(s *scala.Seq, c call) { s.Items = slices.Insert(s.Items, 0, c.Items(0)...) })
	removeAll := func(s *scala.Seq, c call) {
		for _, item := range slices.Clone(c.Items(0)) {
			if i := slices.IndexFunc(s.Items, equalTo(item)); i >= 0 {
				s.Items = slices.Delete(s.Items, i, i+1)
			}
		}
	}
	changing(buffer, "-=(items: A*)", removeAll)
	changing(buffer, "--=(items: IterableOnce[A])", removeAll)
	scala.Def(buffer, "insert(index: Int, item: A): Unit", scala.Procedure(func(s *scala.Seq, c call) {
		s.Items = slices.Insert(s.Items, checkIndex(s, c.Int(0), len(s.Items)+1), c.Args[1])
	}))
	scala.Def(buffer, "clear(): Unit", scala.Procedure(func(s *scala.Seq, _ call) { s.Items = nil }))
	scala.Def(buffer, "remove(index: Int): A", func(s *scala.Seq, c call) Value {
		i := checkIndex(s, c.Int(0), len(s.Items))
		removed := s.Items[i]
		s.Items = slices.Delete(s.Items, i, i+1)
		return removed
	})
	scala.Def(queueClass, "dequeue(): A", func(s *scala.Seq, _ call) Value {
		if len(s.Items) == 0 {
			panic(value.Errorf("NoSuchElementException", "empty collection"))
		}
		front := s.Items[0]
		s.Items = s.Items[1:]
		return front
	})
	scala.Def(listBufferClass, "result(): immutable.List[A]", func(s *scala.Seq, _ call) Value { return scala.NewSeq(scala.ListClass, slices.Clone(s.Items)) })
}
