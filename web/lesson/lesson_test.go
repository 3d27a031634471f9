package lesson

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"shufflescope/engine"
	"shufflescope/viz/story"
)

const (
	top     = "---\ntitle: Slices\nquestion: How many tasks?\n---\n"
	program = "slices = 2  # knob 1..5\nnumbers = sc.parallelize(range(6), slices)\nprint(numbers.count())\n"
	text    = top + `Six numbers.

## predict job/0
How many tasks?

- [x] {{ slices }}
- [ ] 6

One for each partition.

## at job/0/end
{{ count(tasks, "task") }} counted {{ rdds["numbers"].sizes }}.
<!-- claim tasks == slices -->

## try
Turn the knob.
`
)

func folder(text, program string) fstest.MapFS {
	return fstest.MapFS{"slices/lesson.md": {Data: []byte(text)}, "slices/program.py": {Data: []byte(program)}}
}

func tell(t *testing.T, text, learners string) Telling {
	t.Helper()
	course, problems := Load(folder(text, program))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	w := course[0].Workspace
	w.Program = learners
	telling, err := course[0].Tell(t.Context(), w, engine.DefaultLimits())
	if err != nil {
		t.Fatal(err)
	}
	return telling
}

func check(t *testing.T, files fstest.MapFS) string {
	course, problems := Load(files)
	for _, l := range course {
		problems = append(problems, l.Check(t.Context(), engine.DefaultLimits(), time.Minute)...)
	}
	return fmt.Sprint(problems)
}

func TestNumbersFollowTheKnob(t *testing.T) {
	telling := tell(t, text, strings.Replace(program, "= 2", "= 3", 1))
	want := []Page{
		{Kind: Opening, Line: 5, HTML: "<p>Six numbers.</p>", Step: "start"},
		{Kind: Predict, Line: 7, HTML: "<p>How many tasks?</p>", Step: "job/0", Options: []Option{{"3", true}, {"6", false}}, Explanation: "<p>One for each partition.</p>"},
		{Kind: At, Line: 15, HTML: "<p>3 tasks counted 2, 2 and 2.</p>", Step: "job/0/end"},
		{Kind: Try, Line: 19, HTML: "<p>Turn the knob.</p>"},
	}
	if !reflect.DeepEqual(telling.Pages, want) || telling.Edited {
		t.Errorf("edited %v, pages\n%+v, want\n%+v", telling.Edited, telling.Pages, want)
	}
}

func TestAPageThatAnEditMakesFalseIsLeftOut(t *testing.T) {
	telling := tell(t, text, strings.Replace(program, "numbers.count", "numbers.union(numbers).count", 1))
	if !telling.Edited || telling.Omitted != 1 || len(telling.Pages) != 3 {
		t.Errorf("got %+v", telling.Pages)
	}
}

func TestLastAsksForACloseUpsLastFrame(t *testing.T) {
	steps := []story.Step{{ID: "join/0#0"}, {ID: "join/0#1"}, {ID: "join/1#0"}, {ID: "join/1#1"}, {ID: "join/1#2"}}
	teller := &teller{Telling: Telling{story: story.Story{Steps: steps}}}
	for pattern, want := range map[string]string{"join/*": "join/0#0", "join/*#last": "join/0#1", "join/1#last": "join/1#2"} {
		if got := teller.findStep(passage{pattern, 1}); got != want {
			t.Errorf("%s finds %s, want %s", pattern, got, want)
		}
	}
}

func TestAFileFromAnotherEditorReadsTheSame(t *testing.T) {
	saved := "\uFEFF" + strings.NewReplacer("\n", "\r\n", "## at ", "##\tAt ", "- [x]", "* [X]").Replace(text)
	if got, want := tell(t, saved, program).Pages, tell(t, text, program).Pages; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestMarkupStaysText(t *testing.T) {
	html := tell(t, top+"<script>a()</script>\n\n[x](javascript:a()) [y]({{ output[1] }}) {{ output[0] }} {{ bars(output, [1, 2]) }}",
		"print('<img src=x onerror=a()> *b*')\nprint('javascript:a()')").Pages[0].HTML
	for _, live := range []string{"<script", "<img", `"javascript:`, "<em>"} {
		if strings.Contains(html, live) || !strings.Contains(html, "&lt;img") {
			t.Errorf("%s is live in %s", live, html)
		}
	}
}

func TestCheckNamesFileAndLine(t *testing.T) {
	if got := check(t, folder(text, program)); got != "[]" {
		t.Fatal(got)
	}
	for _, c := range []struct{ old, new, want string }{
		{"title:", "titel:", "lesson.md:2: there is no setting titel"},
		{"title:", "format: 9\ntitle:", "lesson.md:1: this lesson has format 9"},
		{"## try", "## later", "lesson.md:19: a heading starts with"},
		{"job/0/end", "job/3/end", "lesson.md:15: the run has no step job/3/end"},
		{"- [ ] 6", "- [x] 6", "lesson.md:7: a prediction needs one correct option"},
		{".sizes", ".size", `lesson.md:16: AttributeError: a RDD has no fact "size"`},
		{"tasks == slices", "tasks < 5", "lesson.md:17: this claim is false: tasks < 5 (with slices = 5)"},
		{"## try", "## try if slices > 9", "lesson.md:19: this section's condition holds for no knob setting"},
		{"## try", "## goal tasks == 0", "solution.py: a challenge needs this file"},
		{"numbers.count", "numbers.cuont", "program.py:3: AttributeError"},
	} {
		got := check(t, folder(strings.Replace(text, c.old, c.new, 1), strings.Replace(program, c.old, c.new, 1)))
		if !strings.Contains(got, "slices/"+c.want) {
			t.Errorf("with %q: got %s, want %s", c.new, got, c.want)
		}
	}
}

func TestATeachersLessonTakesItsPlaceInTheCourse(t *testing.T) {
	course := Course{{ID: "a", Part: "One"}, {ID: "b", Part: "Two"}}.With(Course{{ID: "c", Part: "one"}, {ID: "b", Part: "Two", Title: "Mine"}})
	if placed, _ := course.Find("c"); len(course) != 3 || course[1].ID != "c" || *placed.Next != (Name{"b", "Mine"}) {
		t.Errorf("got %+v", course)
	}
}
