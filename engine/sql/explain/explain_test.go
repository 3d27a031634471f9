package explain_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/run"
	"shufflescope/engine/run/report"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// leftOut is what Spark prints and Shufflescope does not, or not in the same way.
var leftOut = regexp.MustCompile(strings.Join([]string{
	`, \[(plan_)?id=#?\d+\]`, `#\d+L?`, `\*\(\d+\) `, ` \[codegen id : \d+\]`,
	`MapPartitionsRDD\[\d+\] at [^,]*, `,
	`(\(\d+ paths\)| )\[file:.*?(\]|\.\.\.( \d+ entries\])?)`, `\B\* \b`,
}, "|"))

// Each recording in testdata is a program that explains queries, with what real Spark printed.
func TestPlansPrintAsInSpark(t *testing.T) {
	recordings, _ := filepath.Glob("testdata/*.core.json")
	if len(recordings) == 0 {
		t.Fatal("no recordings")
	}
	for _, recording := range recordings {
		name := strings.TrimSuffix(recording, ".core.json")
		t.Run(filepath.Base(name), func(t *testing.T) {
			var recorded struct{ Output string }
			if err := json.Unmarshal(read(t, recording), &recorded); err != nil {
				t.Fatal(err)
			}
			model := run.New()
			w := workspace.Workspace{Name: "program.py", Program: string(read(t, name+".py")), Runtime: "core"}
			if err := engine.Run(t.Context(), w, trace.Focus{}, model.Add); err != nil {
				t.Error(err)
			}
			want, got := plans(recorded.Output), plans(report.Of(model).Output)
			if len(got) != len(want) {
				t.Errorf("printed %d plans, and Spark %d", len(got), len(want))
			}
			for i := range min(len(want), len(got)) {
				if got[i] != want[i] && !parsedSQL.MatchString(want[i]) {
					t.Errorf("plan %d: from the first difference, Spark printed\n%s", i, difference(want[i], got[i]))
				}
			}
		})
	}
}

// parsedSQL is in the parsed plan of SQL text, which Spark leaves unresolved at every level, and which prints here as analyzed.
var parsedSQL = regexp.MustCompile(`\n[+:]- '`)

func plans(output string) []string {
	return strings.Split(leftOut.ReplaceAllString(output, ""), " Plan ==")
}

func difference(want, got string) string {
	a, b := strings.Split(want, "\n"), strings.Split(got, "\n")
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	const shown = 3
	return strings.Join(a[:min(shown, len(a))], "\n") + "\nand not\n" + strings.Join(b[:min(shown, len(b))], "\n")
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
