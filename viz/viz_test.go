package viz_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"shufflescope/engine"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz"
	"shufflescope/viz/story"
)

var update = flag.Bool("update", false, "rewrite the transcripts in testdata")

func tell(t testing.TB, w workspace.Workspace, options ...engine.Option) *story.Story {
	t.Helper()
	told := &story.Story{}
	_ = engine.Run(t.Context(), w, trace.Focus{}, viz.Tell(told.Add).Add, options...) // a failure is part of the story
	return told
}

// programOf reads the program that NAME.RUNTIME.EXTENSION belongs to.
func programOf(t testing.TB, path string) workspace.Workspace {
	t.Helper()
	name, runtime, _ := strings.Cut(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), ".")
	language := workspace.Python
	if filepath.Base(filepath.Dir(path)) == "scala" {
		language = workspace.Scala
	}
	program, err := os.ReadFile(filepath.Join(filepath.Dir(path), name+language.Extension()))
	if err != nil {
		t.Fatal(err)
	}
	return workspace.Workspace{Program: string(program), Language: language, Runtime: workspace.Runtime(runtime)}
}

// transcript lists the steps that the player visits, but for those of close-ups, which have their own tests.
func transcript(told *story.Story) string {
	var text strings.Builder
	chapter := ""
	for _, step := range told.Steps {
		if step.Inside != "" || step.Kind == story.CloseUp {
			continue
		}
		if step.Chapter != chapter {
			chapter = step.Chapter
			fmt.Fprintf(&text, "# %s\n", chapter)
		}
		fmt.Fprintf(&text, "%s (line %d)\n    %s\n", step.ID, step.Span.Line, step.Caption)
	}
	return text.String()
}

// To add a case, write NAME.py and an empty NAME.RUNTIME.txt, and run with -update.
func TestTranscripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("no transcripts")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			got := transcript(tell(t, programOf(t, path)))
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want, _ := os.ReadFile(path)
			if diff := cmp.Diff(string(want), got); diff != "" {
				t.Errorf("the story has changed (-want +got); -update accepts it:\n%s", diff)
			}
		})
	}
}
