package advice_test

import (
	"os"
	"path/filepath"
	"testing"

	"shufflescope/engine/workspace"
)

const (
	lessons = "../../scenarios/"
	cases   = "../../engine/reference/cases/"
)

func programs(t *testing.T, patterns ...string) (texts []string) {
	t.Helper()
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Fatalf("nothing matches %s", pattern)
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			texts = append(texts, string(text))
		}
	}
	return texts
}

func TestWellWrittenProgramsGetNoAdvice(t *testing.T) {
	checkNone(t, workspace.Core, "", programs(t,
		lessons+"*/solution.py", lessons+"co-partitioned-joins/program.py",
		lessons+"*-join/program.py", lessons+"*-pruning/program.py", lessons+"splitting-skew/program.py",
		lessons+"switch-to-broadcast/program.py", cases+"rdd/classic-*.py", cases+"rdd/join-*.py",
	)...)
}

func TestRewritesGiveTheSameResults(t *testing.T) {
	rewrites := 0
	for _, program := range programs(t, lessons+"challenge-*/program.py", lessons+"*-declines/program.py", lessons+"*-or-*/program.py", lessons+"pagerank/program.py", cases+"sql/join-*.py") {
		before, findings := advised(t, workspace.Core, program)
		for _, finding := range findings {
			if finding.Rewrite == "" {
				continue
			}
			rewrites++
			if after, _ := advised(t, workspace.Core, finding.Rewrite); after.Results().Values != before.Results().Values {
				t.Errorf("the cure for %s changes the results:\n%s", finding.Kind, finding.Rewrite)
			}
		}
	}
	if rewrites < 10 {
		t.Errorf("only %d rewrites were tried", rewrites)
	}
}
