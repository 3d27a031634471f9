package reference

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"shufflescope/engine"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// placing is what a program printed on a cluster, and how its tasks ran side by side.
type placing struct {
	Output string
	Failed bool
	Stages []stagePlacing
}

type stagePlacing struct {
	AtOnce            int
	Copied, CopiesWon []int
}

func TestTasksArePlacedAsOnSparksCluster(t *testing.T) {
	programs, _ := filepath.Glob("machines/*.py")
	if len(programs) == 0 {
		t.Fatal("there are no programs")
	}
	for _, name := range programs {
		t.Run(filepath.Base(name), func(t *testing.T) {
			program, _ := os.ReadFile(name)
			recorded, _ := os.ReadFile(strings.TrimSuffix(name, ".py") + ".json")
			var want placing
			if err := json.Unmarshal(recorded, &want); err != nil {
				t.Fatal(err)
			}
			model := run.New()
			err := engine.Run(t.Context(), workspace.Workspace{Program: string(program), Runtime: workspace.PySpark}, trace.Focus{}, model.Add)
			if failure := model.Failure(); failure != nil && failure.Kind != trace.ProgramError {
				t.Fatal(failure)
			}
			got := placing{model.Output(), err != nil, value.Mapped(run.StagesRun(model.Jobs...), placingOf)}
			if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("%v\n-Spark +engine:\n%s", err, diff)
			}
		})
	}
}

func placingOf(stage *run.Stage) (p stagePlacing) {
	won := value.Kept(stage.Ran, func(task *run.Task) bool { return task.Outcome == trace.TaskSucceeded })
	for _, task := range won {
		moment := task.StartMs + 500
		p.AtOnce = max(p.AtOnce, len(value.Kept(won, func(other *run.Task) bool { return other.StartMs <= moment && moment < other.EndMs })))
	}
	for _, task := range stage.Ran {
		if task.Speculative {
			p.Copied = append(p.Copied, task.Partition)
		}
		if task.Speculative && task.Outcome == trace.TaskSucceeded {
			p.CopiesWon = append(p.CopiesWon, task.Partition)
		}
	}
	slices.Sort(p.Copied)
	slices.Sort(p.CopiesWon)
	return p
}
