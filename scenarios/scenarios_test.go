package scenarios

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"shufflescope/engine"
	"shufflescope/engine/phrase"
	"shufflescope/engine/reference"
	"shufflescope/web/lesson"
)

func course(t *testing.T) lesson.Course {
	course, problems := lesson.Load(Folders)
	if len(problems) > 0 || len(course) == 0 {
		t.Fatalf("%d lessons, and the problems %v", len(course), problems)
	}
	return course
}

func TestEveryLessonHoldsAtEveryKnobExtreme(t *testing.T) {
	for _, l := range course(t) {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			for _, problem := range l.Check(t.Context(), engine.DefaultLimits(), time.Minute) {
				t.Error(problem)
			}
		})
	}
}

func TestEveryProgramMatchesSpark(t *testing.T) {
	for _, l := range course(t) {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			recording := filepath.Join(l.ID, "program."+string(l.Workspace.Runtime)+".json")
			if _, err := os.Stat(recording); err != nil {
				t.Fatal("record it with engine/reference/record: ", err)
			}
			if err := reference.Verify(t.Context(), recording); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestEveryLessonAsksForAPredictionAndEndsWithSomethingToTry(t *testing.T) {
	challenges := 0
	for _, l := range course(t) {
		if l.Challenge {
			challenges++
			continue
		}
		last := l.Text[strings.LastIndex(l.Text, "\n## "):]
		if !strings.Contains(l.Text, "\n## predict ") || !strings.HasPrefix(last, "\n## try") || !strings.HasSuffix(l.Question, "?") {
			t.Errorf("%s needs a question, a prediction, and a last section to try", l.ID)
		}
	}
	if challenges < 5 {
		t.Errorf("there are only %d challenges", challenges)
	}
}

func TestEveryLessonIsInEveryLanguage(t *testing.T) {
	for _, l := range course(t) {
		for _, language := range phrase.Languages()[1:] {
			if translated := l.In(language); translated.Text == l.Text || translated.Question == l.Question {
				t.Errorf("%s lacks lesson.%s.md", l.ID, language)
			}
		}
	}
}
