package scene

import (
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/wording"
)

// loop lists the calls at which a loop's rounds start.
type loop []int

// longestLoop finds the place in the program that has built the most, in turn.
func longestLoop(model *run.Run) (longest loop) {
	rounds := map[trace.Span]loop{}
	for _, call := range model.Calls {
		if call.Span.Line > 0 && !call.Action {
			if rounds[call.Span] = append(rounds[call.Span], call.Call); len(rounds[call.Span]) > len(longest) {
				longest = rounds[call.Span]
			}
		}
	}
	return longest
}

// repeats is whether a call belongs to a round between the first and the last.
func (l loop) repeats(call int) bool { return len(l) > 2 && l[1] <= call && call < l[len(l)-1] }

func (l loop) title() string {
	switch {
	case len(l) < 3:
		return ""
	case len(l) == 3:
		return wording.OneRound.With("first", 2)
	}
	return wording.SomeRounds.With("first", 2, "last", len(l)-1)
}
