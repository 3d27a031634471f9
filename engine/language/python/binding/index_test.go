package binding_test

import (
	"slices"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/language/python/binding"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/trace"
)

func TestEveryReceiverIsListed(t *testing.T) {
	if listed := slices.Sorted(slices.Values(slices.Concat(binding.Receivers, operators.Typed))); !slices.Equal(listed, operators.Receivers()) {
		t.Errorf("the index lists %v of %v", listed, operators.Receivers())
	}
	for _, name := range []string{"col", "broadcast", "sum", "row_number"} {
		if !slices.ContainsFunc(binding.Operators(operators.Functions), func(o operators.Operator) bool { return o.Name == name }) {
			t.Errorf("the functions lack %s", name)
		}
	}
}

func TestEveryExampleRuns(t *testing.T) {
	for _, receiver := range binding.Receivers {
		for _, operator := range binding.Operators(receiver) {
			example := binding.Example(operator)
			if err := engine.Run(t.Context(), example, trace.Focus{}, func(trace.Event) {}); err != nil {
				t.Errorf("%s.%s: %v, in %s", receiver, operator.Name, err, operator.Example)
			}
		}
	}
}
