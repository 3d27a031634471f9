package review

import (
	"os"
	"strings"
	"testing"

	"shufflescope/engine/eventlog"
	"shufflescope/engine/eventlog/replay"
	"shufflescope/engine/run"
	"shufflescope/engine/value"
)

func TestEveryKindOfWasteLeadsToALessonThatExists(t *testing.T) {
	for _, c := range checks {
		if _, err := os.Stat("../../scenarios/" + c.lesson + "/lesson.md"); err != nil {
			t.Errorf("%s: %v", c.kind, err)
		}
	}
}

func TestALogsTroublesAreFoundAndItsFixesSeen(t *testing.T) {
	for name, want := range map[string]string{
		"crawling":        "tiny-files collects-garbage spilled skewed-stage",
		"crawling-mended": "collects-garbage",
	} {
		app, err := eventlog.Open("../../engine/eventlog/testdata/4.1.2/cluster/"+name+".zstd", 1<<30)
		if err != nil {
			t.Fatal(err)
		}
		model := run.New()
		_ = replay.Play(app, replay.Part{}, model.Add)
		if got := strings.Join(value.Mapped(OfLog(model).Advice, func(a Advice) string { return string(a.Kind) }), " "); got != want {
			t.Errorf("%s has the advice %s", name, got)
		}
	}
}

func TestALogWithoutWorkHasTimesAndCanBeCompared(t *testing.T) {
	app := &eventlog.Application{Executors: []eventlog.Executor{{ID: "driver"}}}
	if times, compared := TimesOf(app, replay.Part{}), CompareLogs(app, app); len(times.Stages)+len(compared.Work) > 0 || times.Headline != "No stage ran." {
		t.Errorf("got %+v and %+v", times, compared)
	}
}
