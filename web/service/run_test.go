package service

import (
	"encoding/json"
	"os"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/workspace"
	"shufflescope/viz/draw"
	"shufflescope/viz/story"
)

// BenchmarkTheTextbookStory is all that the workers do for one edit, in one process, for profiling.
func BenchmarkTheTextbookStory(b *testing.B) {
	program, err := os.ReadFile("../../engine/reference/cases/rdd/classic-three-stages.py")
	if err != nil {
		b.Fatal(err)
	}
	sent := 0
	call := Call{
		Workspace: workspace.Workspace{Program: string(program), Runtime: workspace.Core},
		Limits:    engine.DefaultLimits(),
		Send:      func(message any) { text, _ := json.Marshal(message); sent += len(text) },
		Draw:      func(figure json.RawMessage) (story.Drawing, error) { return draw.Figure(b.Context(), figure) },
	}
	for b.Loop() {
		if err := All["run"](b.Context(), call, nil); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(sent/b.N), "sent-B/op")
}
