package session

import (
	"hash/fnv"
	"math"

	"shufflescope/engine/conf"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// calls is the state of the program's calls of the API.
type calls struct {
	count int
	open  bool
	// returned are the RDDs that they have returned.
	returned []*rdd.RDD
}

// Node is an object of the program's that is an RDD in the trace.
type Node interface{ Lineage() *rdd.RDD }

// Traced carries out one call of the Spark API, between CallStarted and CallEnded.
// Of started it needs the Operator, and Inputs and Action where they apply. A
// call made by another is part of that one.
func (s *Session) Traced(started trace.CallStarted, do func() value.Value) value.Value {
	if s.RunningTask() != nil {
		panic(s.language.NotInTasks("Spark"))
	}
	spark := s.Context()
	s.Conf.Reach(conf.Feature(started.Operator))
	if started.Action {
		s.Conf.Reach(conf.Jobs)
	}
	if s.calls.open {
		return do()
	}
	s.calls.count++
	started.Call, started.Span = s.calls.count, s.callSite()
	spark.Call = rdd.Call{ID: started.Call, Operator: started.Operator, File: s.Workspace.ProgramName(), Span: started.Span}
	s.Emit(started)

	s.calls.open = true
	defer func() { s.calls.open = false }()
	result := do()

	if !started.Action {
		for _, item := range partsOf(result) { // as randomSplit gives
			if node, ok := item.(Node); ok {
				s.calls.returned = append(s.calls.returned, node.Lineage())
			}
		}
	}
	ended := trace.CallEnded{Call: started.Call}
	if node, ok := result.(Node); ok {
		ended.RDD = &node.Lineage().ID
		s.calls.returned = append(s.calls.returned, node.Lineage())
	} else if started.Action {
		ended.Value, ended.Digest, ended.RoughDigest = s.Notation.Text(result), digest(result, 0, math.Float64bits), digest(result, 0, roughBits)
	}
	s.Emit(ended)
	return result
}

// composite is a front end's own collection.
type composite interface{ Parts() []value.Value }

func partsOf(v value.Value) []value.Value {
	switch v := v.(type) {
	case *value.List:
		return v.Items
	case composite:
		return v.Parts()
	}
	return nil
}

func roughBits(f float64) uint64 { return math.Float64bits(trace.Roughly(f)) }

// digest hashes a result, so that two runs can be compared. The order within a list, dict or set does not count.
func digest(v value.Value, depth int, bits func(float64) uint64) (sum uint64) {
	const deepest, multiplier = 32, 0x9E3779B97F4A7C15
	mixed := func(item value.Value) uint64 {
		hash := (digest(item, depth+1, bits) + 1) * multiplier
		return hash ^ hash>>29
	}
	if preview, ok := v.(value.Previewer); ok {
		v = preview.Preview()
	}
	if depth > deepest {
		return 0
	}
	if items, ok := value.AsTuple(v); ok {
		for _, item := range items {
			sum = sum*multiplier + mixed(item)
		}
		return sum
	}
	switch v := v.(type) {
	case int64:
		return uint64(v)
	case float64:
		return bits(v)
	case *value.List, composite:
		for _, item := range partsOf(v) {
			sum += mixed(item)
		}
	case *value.Set:
		for member := range v.All() {
			sum += mixed(member)
		}
	case *value.Dict:
		for key, item := range v.All() {
			sum += mixed(value.Tuple{key, item})
		}
	default:
		text := fnv.New64a()
		text.Write([]byte(value.Str(v)))
		return text.Sum64()
	}
	return sum
}
