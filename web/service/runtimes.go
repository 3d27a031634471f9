package service

import (
	"context"
	"slices"
	"strings"

	"shufflescope/engine"
	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// compareRuntimes sends a sentence if the program would behave differently in the other runtime.
func compareRuntimes(ctx context.Context, call Call, _ struct{}) error {
	w := call.Workspace
	w.Faults = nil // they name the RDDs of one runtime
	here, there := run.New(), run.New()
	_ = engine.Run(ctx, w, trace.Focus{}, here.Add, engine.WithLimits(call.Limits))
	w.Runtime = map[workspace.Runtime]workspace.Runtime{workspace.Core: workspace.PySpark, workspace.PySpark: workspace.Core}[w.Runtime]
	_ = engine.Run(ctx, w, trace.Focus{}, there.Add, engine.WithLimits(call.Limits))
	if found := differences(there, here); len(found) > 0 && ctx.Err() == nil {
		call.Send(phrase.Say("In the {{.runtime}} runtime, this program {{.found}}.", "runtime", w.Runtime, "found", phrase.List(found)))
	}
	return ctx.Err()
}

// differences lists what a user would notice without opening a partition.
func differences(b, other *run.Run) (found []string) {
	switch {
	case b.Failure() != nil && other.Failure() != nil:
		return nil
	case b.Failure() != nil && b.Failure().Span.Line > 0:
		return []string{phrase.Say("fails at line {{.line}}", "line", b.Failure().Span.Line)}
	case b.Failure() != nil:
		return []string{phrase.Say("fails")}
	case other.Failure() != nil:
		return []string{phrase.Say("runs to its end")}
	}
	if len(b.Jobs) != len(other.Jobs) {
		found = append(found, phrase.Say(`runs {{count .n "job"}} instead of {{.other}}`, "n", len(b.Jobs), "other", len(other.Jobs)))
	} else if stages, others := len(run.StagesRun(b.Jobs...)), len(run.StagesRun(other.Jobs...)); stages != others {
		found = append(found, phrase.Say(`runs {{count .n "stage"}} instead of {{.other}}`, "n", stages, "other", others))
	}
	switch text, otherText := b.Shown(), other.Shown(); {
	case text == otherText:
	case slices.Equal(sortedWords(text), sortedWords(otherText)):
		found = append(found, phrase.Say("prints in another order"))
	default:
		found = append(found, phrase.Say("prints something else"))
	}
	return found
}

func sortedWords(text string) []string {
	return slices.Sorted(strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" \n,()[]{}", r) }))
}
