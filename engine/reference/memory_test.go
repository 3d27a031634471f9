package reference

import (
	"cmp"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"shufflescope/engine"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// memoryCase is what became of Spark's memory, when a program ran after the line Case.
type memoryCase struct {
	Case, Output, Failure string
	SpillingTasks         int
	Blocks                []keptBlock
	SpilledBytes          size
	PeakBytes             size
}

type keptBlock struct {
	Partition int
	InMemory  bool
	Bytes     size
}

// size is an estimate. All else must be equal.
type size int64

var withinAFactorOfTwo = gocmp.Comparer(func(a, b size) bool { return a <= 2*b && b <= 2*a })

func TestMemoryMatchesSpark(t *testing.T) {
	recordings, _ := filepath.Glob("memory/*.json")
	if len(recordings) == 0 {
		t.Fatal("there are no recordings")
	}
	for _, recording := range recordings {
		name, runtime, _ := strings.Cut(strings.TrimSuffix(recording, ".json"), ".")
		program, _ := os.ReadFile(name + ".py")
		text, _ := os.ReadFile(recording)
		var recorded struct{ Cases []memoryCase }
		if err := json.Unmarshal(text, &recorded); err != nil || len(recorded.Cases) != strings.Count(string(program), "\n# case: ") {
			t.Fatalf("record %s again (%v)", recording, err)
		}
		for _, want := range recorded.Cases {
			t.Run(filepath.Base(recording)+"/"+want.Case, func(t *testing.T) {
				t.Parallel()
				got, inPython := runCase(t, workspace.Workspace{Program: want.Case + "\n" + string(program), Runtime: workspace.Runtime(runtime)})
				if got.Case = want.Case; inPython { // Spark reports only by how much the process shrank
					got.SpilledBytes = want.SpilledBytes
				}
				if diff := gocmp.Diff(want, got, withinAFactorOfTwo); diff != "" {
					t.Errorf("-Spark +engine:\n%s", diff)
				}
			})
		}
	}
}

func runCase(t *testing.T, w workspace.Workspace) (ran memoryCase, inPython bool) {
	blocks, failure := map[trace.CachedPartition]trace.CachedBlock{}, trace.ShortageReason("")
	err := engine.Run(t.Context(), w, trace.Focus{}, func(event trace.Event) {
		switch e := event.(type) {
		case trace.Printed:
			ran.Output += e.Text
		case trace.DriverOverrun:
			failure = e.Reason
		case trace.TaskEnded:
			ran.SpillingTasks, ran.PeakBytes = ran.SpillingTasks+min(e.Spilled, 1), max(ran.PeakBytes, size(e.Memory.Peak))
			for _, holder := range e.Memory.Holders {
				ran.SpilledBytes, inPython = ran.SpilledBytes+size(holder.Spilled.Bytes), inPython || holder.Kind.InPython()
				if holder.Failed {
					failure = holder.Shortage.Reason
				}
			}
			for _, move := range e.Memory.Blocks {
				if move.From != trace.OnDisk { // Spark tells no listener of a block that comes back from the disk
					blocks[move.CachedPartition] = move.CachedBlock
				}
			}
		}
	})
	switch {
	case failure == trace.ShareUsed:
		return memoryCase{Failure: "execution"}, false
	case failure != "":
		return memoryCase{Failure: string(failure)}, false
	case err != nil && strings.Contains(err.Error(), "_MEMORY]"):
		return memoryCase{Failure: "too-small"}, false
	case err != nil:
		t.Fatal(err)
	}
	ran.Blocks = []keptBlock{}
	for _, b := range slices.SortedFunc(maps.Values(blocks), func(a, b trace.CachedBlock) int { return cmp.Or(a.RDD-b.RDD, a.Partition-b.Partition) }) {
		if b.Place != trace.Nowhere {
			ran.Blocks = append(ran.Blocks, keptBlock{b.Partition, b.Place == trace.InMemory, size(b.Bytes)})
		}
	}
	return ran, inPython
}
