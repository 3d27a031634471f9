package engine_test

import (
	"os"
	"path/filepath"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// BenchmarkAMillionRecords is for profiles. "make bench" times the same programs beside Spark.
func BenchmarkAMillionRecords(b *testing.B) {
	paths, _ := filepath.Glob("../cmd/server/bench/programs/*.py")
	for _, path := range paths {
		program, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(filepath.Base(path), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				w := workspace.Workspace{Program: string(program), Runtime: workspace.PySpark}
				if err := engine.Run(b.Context(), w, trace.Focus{}, func(trace.Event) {}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
