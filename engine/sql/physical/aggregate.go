package physical

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/sql/expr"
)

// AggregateKind is how an aggregate finds each row's group.
type AggregateKind string

const (
	// HashAggregate needs buffers of fixed width, which it can update in place.
	HashAggregate       AggregateKind = "HashAggregate"
	ObjectHashAggregate AggregateKind = "ObjectHashAggregate"
	// SortAggregate needs its input sorted by the keys.
	SortAggregate AggregateKind = "SortAggregate"
)

// Mode is which part of an aggregate function's work a phase does.
type Mode string

// The modes, as plans prefix them to a function's name.
const (
	Partial      Mode = "partial_" // rows to a buffer
	PartialMerge Mode = "merge_"   // buffers to a buffer
	Final        Mode = ""         // buffers to a result
)

// Aggregate is one phase of a logical aggregate.
type Aggregate struct {
	Kind  AggregateKind
	Keys  []expr.Named
	Calls []AggregateCall
	// Gathers is set if it needs all of a group's rows in one partition.
	Gathers bool
	// Last marks the phase that computes Results, from the keys and the calls' results. The others yield the keys and the buffers.
	Last    bool
	Results []expr.Named
}

// AggregateCall is one function within a phase.
type AggregateCall struct {
	*expr.Aggregate
	Mode Mode
	// State is its buffer's columns between phases, and Value its result's column.
	State []*expr.Attribute
	Value *expr.Attribute
}

// Intermediate is the keys, followed by each call's result in the last phase, and by its buffer in the others.
func (a *Aggregate) Intermediate() []*expr.Attribute {
	columns := expr.Attributes(a.Keys)
	for _, call := range a.Calls {
		if a.Last {
			columns = append(columns, call.Value)
		} else {
			columns = append(columns, call.State...)
		}
	}
	return slices.Clip(columns)
}

// Functions spells the calls.
func (a *Aggregate) Functions(spell Speller) []string {
	var calls []string
	for _, call := range a.Calls {
		function := *call.Aggregate
		if call.Mode != Partial {
			function.Filter = nil
		}
		calls = append(calls, string(call.Mode)+spell(&function))
	}
	return calls
}

func (a *Aggregate) Name() string { return string(a.Kind) }

func (a *Aggregate) Line(spell Speller) string {
	label := "keys"
	if a.Kind == SortAggregate {
		label = "key"
	}
	commas(spell, a.Results)
	return fmt.Sprintf("%s(%s=%s, functions=[%s])", a.Kind, label, bracket(spell, a.Keys), strings.Join(a.Functions(spell), ", "))
}
