package reference

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryCaseMatchesSpark(t *testing.T) {
	recordings, _ := filepath.Glob("cases/*/*.*.json")
	if len(recordings) == 0 {
		t.Fatal("no recordings")
	}
	for _, recording := range recordings {
		t.Run(strings.TrimPrefix(filepath.ToSlash(recording), "cases/"), func(t *testing.T) {
			t.Parallel()
			if err := Verify(t.Context(), recording); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestEveryProgramHasARecording(t *testing.T) {
	programs, _ := filepath.Glob("cases/*/*.py")
	inScala, _ := filepath.Glob("cases/*/*.scala")
	for _, program := range append(programs, inScala...) {
		if recordings, _ := filepath.Glob(strings.TrimSuffix(program, filepath.Ext(program)) + ".*.json"); len(recordings) == 0 {
			t.Errorf("%s has no recording", program)
		}
	}
}

func TestADifferenceIsFound(t *testing.T) {
	for recorded, where := range map[string]string{
		`{"output": "3\n"}`: "report.output",
		`{"jobs": []}`:      "report.jobs",
		`{"jobs": [{"stages": [{"tasksRun": 3}]}]}`: "report.jobs[0].stages[0].tasksRun",
		`{"rdds": [{"id": 0, "sizes": [2, 0]}]}`:    "report.rdds.id0.sizes[0]",
		`{"rdds": [{"id": 1}]}`:                     "report.rdds.id1",
	} {
		folder := t.TempDir()
		for name, text := range map[string]string{"a.py": "print(sc.parallelize([1, 2], 2).count())", "a.core.json": recorded} {
			if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if err := Verify(t.Context(), filepath.Join(folder, "a.core.json")); err == nil || !strings.HasPrefix(err.Error(), where+":") {
			t.Errorf("%s: got %v, want a difference at %s", recorded, err, where)
		}
	}
}
