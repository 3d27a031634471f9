package cards

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// Why says why a dependency is narrow or wide in this graph.
func Why(model *run.Run, child *run.RDD, d trace.Dependency) string {
	parent, operator := model.RDD(d.Parent), Operator(model, child)
	if d.Shuffle != nil {
		return whyWide(model, parent, operator, d)
	}
	name := model.Origin(parent).Label()
	switch d.Reason {
	case trace.PerPartition:
		switch {
		case child.Pickles && parent.Class == trace.PythonStep:
			return wording.WhyPipelined.With("parent", model.Origin(parent).Label(), "wrapper", child.SparkName())
		case parent.Call == child.Call:
			return wording.WhyInside.With("operator", operator, "parent", parent.SparkName(), "child", child.SparkName())
		case !child.Returned && Shuffles(model.Call(child.Call)):
			return wording.WhyMapSide.With("operator", operator, "parent", name)
		}
		return wording.WhyPerPartition.With("operator", operator, "parent", name)
	case trace.AlreadyPartitioned:
		if len(child.Dependencies) > 1 {
			return wording.WhyAlreadySide.With("parent", name, "partitioner", partitioner(parent.Partitioner), "operator", operator)
		}
		return wording.WhyAlready.With("parent", name, "partitioner", partitioner(parent.Partitioner), "operator", operator)
	case trace.Concatenated:
		places := wording.SeveralPlaces.With("first", d.OutStart, "last", d.OutStart+d.Length-1)
		if d.Length <= 2 {
			places = wording.FewPlaces.With("n", d.Length, "places", phrase.List([]int{d.OutStart, d.OutStart + 1}[:d.Length]))
		}
		return wording.WhyConcatenated.With("n", d.Length, "parent", name, "places", places)
	case trace.UnitedInPlace:
		return wording.WhyUnitedInPlace.With("parent", name)
	case trace.Coalesced:
		if parent.Call == child.Call && parent.Partitions == child.Partitions {
			return wording.WhyInside.With("operator", operator, "parent", parent.SparkName(), "child", child.SparkName())
		}
		return wording.WhyCoalesced.With("from", parent.Partitions, "parent", name, "to", child.Partitions)
	case trace.Paired:
		return wording.WhyPaired.With("parent", name)
	case trace.Zipped:
		return wording.WhyZipped.With("parent", name)
	case trace.Pruned:
		return wording.WhyPruned.With("n", child.Partitions, "parent", name)
	case trace.Checkpointed:
		return wording.WhyCheckpointed.With("parent", name)
	}
	return wording.WhyNarrow.With("parent", name, "class", d.Class)
}

// Shuffles is whether a call made a shuffle.
func Shuffles(call *run.Call) bool {
	return slices.ContainsFunc(call.Made, func(r *run.RDD) bool {
		return slices.ContainsFunc(r.Dependencies, func(d trace.Dependency) bool { return d.Shuffle != nil })
	})
}

// whyWide speaks of the RDD that the program gave the operator, not of those inside it.
func whyWide(model *run.Run, shuffled *run.RDD, operator string, d trace.Dependency) string {
	parent, wanted := model.Origin(shuffled), d.Shuffle.Partitioner
	name, has := parent.Label(), partitioner(parent.Partitioner)
	switch d.Reason {
	case trace.NoPartitioner, trace.OtherPartitioner:
		switch {
		case !parent.Returned && parent.Unites():
			sides := value.Mapped(parent.Dependencies, func(side trace.Dependency) string { return model.Origin(model.RDD(side.Parent)).Label() })
			return wording.WhyUnited.With("operator", operator, "sides", phrase.List(sides), "partitioner", partitioner(&wanted))
		case parent.Partitioner == nil:
			return wording.WhyNoPartitioner.With("parent", name, "operator", operator, "partitioner", partitioner(&wanted))
		case has != partitioner(&wanted):
			return wording.WhyOther.With("parent", name, "has", has, "operator", operator, "wanted", partitioner(&wanted))
		case d.Reason == trace.NoPartitioner:
			return wording.WhyRekeyed.With("operator", operator, "parent", name, "partitioner", has)
		}
		return wording.WhyOtherBounds.With("parent", name, "partitioner", has, "operator", operator)
	case trace.RoundRobin:
		return wording.WhyRoundRobin.With("operator", operator, "parent", name, "n", wanted.Partitions)
	case trace.Sorting:
		return wording.WhySorting.With("operator", operator, "parent", name)
	case trace.Exchange:
		return wording.WhyExchange.With("parent", name, "n", wanted.Partitions)
	}
	return wording.WhyShuffle.With("parent", name)
}

// Dependency is a dependency's card. Its facts go by the names of Spark's fields.
func Dependency(model *run.Run, child *run.RDD, d trace.Dependency) story.Card {
	card := story.Card{
		Title: wording.DependencyTitle.With("class", d.Class, "child", child.Label(), "parent", model.RDD(d.Parent).Label()),
		Text:  Why(model, child, d),
	}
	if d.Shuffle == nil {
		card.Facts = []story.Fact{{Name: "getParents(i)", Value: formula(d)}}
		return card
	}
	s, id := d.Shuffle, wording.NotYetKnown.With()
	if d.Reason == trace.Logged {
		return card // an event log tells no more
	}
	if known := model.Shuffle(s.ID).SparkID; known != nil {
		id = strconv.Itoa(*known)
	}
	card.Facts = []story.Fact{
		{Name: "shuffleId", Value: id},
		{Name: "partitioner", Value: partitioner(&s.Partitioner)},
		{Name: "serializer", Value: s.Serializer},
		{Name: "aggregator", Value: orNone(s.Aggregator)},
		{Name: "mapSideCombine", Value: strconv.FormatBool(s.MapSideCombine)},
		{Name: "keyOrdering", Value: strconv.FormatBool(s.KeyOrdering)},
		{Name: "shuffleHandle", Value: wording.HandleValue.With("handle", s.Handle, "writer", s.Writer)},
		fact(wording.WriterWhyFact, whyWriter(s)),
	}
	return card
}

func whyWriter(s *trace.Shuffle) string {
	phrase := wording.BaseWhy
	switch {
	case s.MapSideCombine:
		phrase = wording.CombiningWhy
	case strings.HasPrefix(s.Handle, "Bypass"):
		phrase = wording.BypassWhy
	case strings.HasPrefix(s.Handle, "Serialized"):
		phrase = wording.SerializedWhy
	}
	return phrase.With("n", s.Partitioner.Partitions, "threshold", s.BypassThreshold)
}

func formula(d trace.Dependency) string {
	switch d.Class {
	case trace.OneToOneDependency:
		return wording.SameFormula.With()
	case trace.RangeDependency:
		return wording.RangeFormula.With("outStart", d.OutStart, "inStart", d.InStart, "from", d.OutStart, "to", d.OutStart+d.Length-1)
	}
	if d.Reason == trace.Logged {
		return wording.NotLogged.With()
	}
	return phrase.List(value.Tabulated(len(d.Parents), func(i int) string { return wording.ParentsExample.With("i", i, "parents", numbers(d.Parents[i])) }))
}

// getParents works a dependency out for one partition of its child.
func getParents(model *run.Run, d trace.Dependency, i int) string {
	parents := d.ParentsOf(i)
	switch {
	case d.Shuffle != nil:
		return wording.ShuffledParents.With("n", model.RDD(d.Parent).Partitions)
	case d.Class == trace.OneToOneDependency:
		return wording.SameParent.With("i", i)
	case d.Class != trace.RangeDependency:
		return wording.ListedParents.With("i", i, "parents", numbers(parents))
	case len(parents) == 0:
		return wording.OutsideRange.With("i", i, "from", d.OutStart, "to", d.OutStart+d.Length-1)
	}
	return wording.RangeParent.With("i", i, "outStart", d.OutStart, "inStart", d.InStart, "parent", parents[0])
}

func numbers(list []int) string {
	const longest = 12
	text := strings.ReplaceAll(strings.Trim(fmt.Sprint(list[:min(len(list), longest)]), "[]"), " ", ", ")
	if len(list) > longest {
		text += fmt.Sprintf(", … %d", list[len(list)-1])
	}
	return text
}

func partitioner(p *trace.Partitioner) string {
	if p == nil {
		return wording.None.With()
	}
	return p.Name()
}

func orNone(text string) string { return cmp.Or(text, wording.None.With()) }

func fact(name wording.Phrase, value string) story.Fact {
	return story.Fact{Name: name.With(), Value: value}
}
