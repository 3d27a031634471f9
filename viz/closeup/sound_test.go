package closeup_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"shufflescope/engine/workspace"
	"shufflescope/viz/closeup"
	"shufflescope/viz/closeup/picture"
)

// blemish matches a value that is missing or not a number, and a gap left in a phrase.
var blemish = regexp.MustCompile(`<nil>|&lt;nil|NaN[,"]|[+-]Inf|%!|no value(>|&gt;)|(width|height)="-`)

// checkSound fails for a view that is malformed, or has a label off its sheet.
func checkSound(t *testing.T, view picture.View) {
	t.Helper()
	if found := blemish.FindString(view.Title + captions(view) + view.SVG); found != "" {
		t.Errorf("%s has %q:\n%s", view.ID, found, captions(view))
	}
	if view.Title == "" || len(view.Frames) == 0 || strings.Contains("\n"+captions(view)+"\n", "\n\n") {
		t.Errorf("%s lacks a title or a caption", view.ID)
	}
	root := parse(t, view.SVG)
	var height float64
	fmt.Sscanf(root.ViewBox, "0 0 440 %g", &height)
	root.walk(func(s shape) {
		if s.XMLName.Local != "text" || s.Turned != "" {
			return
		}
		var styles []picture.Style
		for class := range strings.FieldsSeq(s.Class) {
			styles = append(styles, picture.Style(class))
		}
		left, width := s.X, picture.Measure(s.Text, styles...)
		if s.is("centred") {
			left -= width / 2
		} else if s.is("ending") {
			left -= width
		}
		if left < -2 || left+width > picture.Width+2 || s.Y < 10 || s.Y > height {
			t.Errorf("%s: %q at %.0f,%.0f is off the sheet", view.ID, s.Text, left, s.Y)
		}
	})
}

func TestEveryViewOfEveryCaseIsSound(t *testing.T) {
	for _, pattern := range []string{"rdd/*.*", "sql/*.*"} {
		eachCase(t, pattern, func(t *testing.T, name string) {
			for _, view := range watchCase(t, name, new(any)).views {
				checkSound(t, view)
			}
		})
	}
}

func TestEveryLinkLeadsToAView(t *testing.T) {
	for _, pattern := range []string{"rdd/classic-three-stages.*", "rdd/sort-resamples-big-partition.*", "rdd/take-scales-up.*", "rdd/lookup-reads-one-partition.*", "rdd/skipped-stages.*"} {
		eachCase(t, pattern, checkLinks)
	}
}

func checkLinks(t *testing.T, name string) {
	run, ids := watchCase(t, name, new(any)), map[string]bool{}
	for _, view := range run.views {
		for _, link := range view.Related {
			ids[link.ID] = true
		}
		parse(t, view.SVG).walk(func(s shape) { ids[s.Opens] = true })
	}
	delete(ids, "")
	delete(ids, "lab")
	for id := range ids {
		checkSound(t, run.view(id))
	}
}

func TestAnUnknownViewIsRefused(t *testing.T) {
	run := watch(t, workspace.Workspace{Runtime: "core", Program: "sc.parallelize([1, 2]).count()"})
	for _, id := range []string{"", "task/9/9/9", "matrix/0", "partition/7/0", "partition/x", "break/-1", "nonsense"} {
		if view, err := closeup.Draw(id, run.play); err == nil {
			t.Errorf("%q drew %q", id, view.Title)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const key = `'<a href="x">&\x01</a>'`
	run := watch(t, workspace.Workspace{Runtime: "core", Program: "sc.parallelize([(" + key + ", 1)] * 3, 1).reduceByKey(lambda a, b: a + b if a < 9 else 0).collect()"})
	for _, view := range append(run.views, run.view("key/"+key)) {
		parse(t, view.SVG).walk(func(s shape) {
			if s.XMLName.Local == "a" {
				t.Errorf("%s holds a link", view.ID)
			}
		})
	}
	wantEqual(t, "routed keys", seen(t, run.all("route/")[0], -1).texts("routed"), []string{key})
}
