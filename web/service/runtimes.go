package service

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// behaviour is what a user would notice of a run without opening a partition.
type behaviour struct {
	printed      strings.Builder
	jobs, stages int
	failure      *trace.Failure
}

func (b *behaviour) add(event trace.Event) {
	switch event := event.(type) {
	case trace.Printed:
		if !event.Aside {
			b.printed.WriteString(event.Text)
		}
	case trace.JobStarted:
		b.jobs++
	case trace.StageSubmitted:
		b.stages++
	case trace.RunEnded:
		b.failure = event.Failure
	}
}

// compareRuntimes sends a sentence if the program would behave differently in the other runtime.
func compareRuntimes(ctx context.Context, call Call, _ struct{}) error {
	w := call.Workspace
	w.Faults = nil // they name the RDDs of one runtime
	var here, there behaviour
	_ = engine.Run(ctx, w, trace.Focus{}, here.add, engine.WithLimits(call.Limits))
	w.Runtime = map[workspace.Runtime]workspace.Runtime{workspace.Core: workspace.PySpark, workspace.PySpark: workspace.Core}[w.Runtime]
	_ = engine.Run(ctx, w, trace.Focus{}, there.add, engine.WithLimits(call.Limits))
	if differences := there.differencesFrom(&here); len(differences) > 0 && ctx.Err() == nil {
		call.Send(fmt.Sprintf("In the %s runtime, this program %s.", w.Runtime, strings.Join(differences, ", and ")))
	}
	return ctx.Err()
}

func (b *behaviour) differencesFrom(other *behaviour) (found []string) {
	switch {
	case b.failure != nil && other.failure != nil:
		return nil
	case b.failure != nil && b.failure.Span.Line > 0:
		return []string{fmt.Sprintf("fails at line %d", b.failure.Span.Line)}
	case b.failure != nil:
		return []string{"fails"}
	case other.failure != nil:
		return []string{"runs to its end"}
	}
	if b.jobs != other.jobs {
		found = append(found, instead(b.jobs, other.jobs, "job"))
	} else if b.stages != other.stages {
		found = append(found, instead(b.stages, other.stages, "stage"))
	}
	switch text, otherText := b.printed.String(), other.printed.String(); {
	case text == otherText:
	case slices.Equal(sortedWords(text), sortedWords(otherText)):
		found = append(found, "prints in another order")
	default:
		found = append(found, "prints something else")
	}
	return found
}

func instead(count, other int, thing string) string {
	if count != 1 {
		thing += "s"
	}
	return fmt.Sprintf("runs %d %s instead of %d", count, thing, other)
}

func sortedWords(text string) []string {
	return slices.Sorted(strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" \n,()[]{}", r) }))
}
