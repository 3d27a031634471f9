package lessons

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/scenarios"
	"shufflescope/web"
	"shufflescope/web/browsertest"
	"shufflescope/web/homework"
	"shufflescope/web/lesson"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func open(t *testing.T, id string) *browsertest.Page {
	p := browsertest.NewPage(t)
	p.Visit(browsertest.URL("?lesson=" + id))
	p.WaitFor(".lesson-prose")
	return p
}

func TestALessonFromTheGalleryToItsEnd(t *testing.T) {
	p := browsertest.FirstVisit(t)
	p.Click("a >> Lessons")
	p.Wait(`document.querySelector(".lesson-tile img")?.naturalWidth > 0`)
	p.CheckAccessibility()
	p.Click(".lesson-tile >> Word count")
	p.ToPrediction()
	if p.Step() != "job/0/stages" || p.Count(".lesson-verdict") > 0 {
		t.Errorf("the prediction is asked at %s", p.Step())
	}
	p.Click(".lesson-options button >> one for each line")
	if verdict := p.Text(".lesson-verdict"); !strings.HasPrefix(verdict, "Not quite.") {
		t.Errorf("the verdict is %q", verdict)
	}
	p.CheckAccessibility()

	p.Press(kb.End)
	p.WaitFor("button >> Next lesson")
	p.Click("a >> Lessons")
	p.WaitFor(".lesson-tile.done >> Word count")
	if done := p.Count(".lesson-tile.done"); done != 1 {
		t.Errorf("%d lessons are done", done)
	}
}

func TestAPredictionHidesWhatLiesAhead(t *testing.T) {
	p := open(t, "one-action-several-jobs")
	const shownTabs = `[...document.querySelectorAll(".scene-tabs .tab")].filter((tab) => tab.checkVisibility({visibilityProperty: true})).length`
	p.ToPrediction()
	if shown := browsertest.Eval[int](p, shownTabs); shown != 1 {
		t.Errorf("%d scenes show before the answer", shown)
	}
	p.Click(".lesson-options button")
	p.Wait(shownTabs + " > 2")
}

func TestAProgramThatWasStoppedMeetsNoGoal(t *testing.T) {
	p := open(t, "challenge-two-stages")
	p.WaitFor(".lesson-goals .met")
	p.Fill(".editor", "while True: pass")
	p.Click(".status button >> Stop")
	p.WaitGone(".lesson-goals .met")
}

func TestAChallengeIsCheckedFromTheRun(t *testing.T) {
	p := open(t, "challenge-two-stages")
	if met := p.Count(".lesson-goals .met"); met != 1 {
		t.Errorf("%d goals are met at the start", met)
	}
	p.CheckAccessibility()
	p.Click("summary >> Hint")
	solution, _ := scenarios.Folders.ReadFile("challenge-two-stages/solution.py")
	if strings.Contains(browsertest.Eval[string](p, `fetch("lesson/challenge-two-stages/lesson.json").then((answer) => answer.json()).then((lesson) => Object.keys(lesson).join())`), "solution") {
		t.Error("the solution has reached the page")
	}
	p.Screenshot("challenge")
	p.SetProgram(string(solution))
	p.WaitFor(".lesson-solved")

	p.Click("button >> Hand in")
	p.Fill("dialog input", " 李 Wei ")
	p.Screenshot("hand-in")
	p.CheckAccessibility()
	var handed homework.Submission
	saved, _ := os.ReadFile(p.Download("dialog button >> Save the file"))
	if err := json.Unmarshal(saved, &handed); err != nil || handed.Version != 1 || handed.Name != "李 Wei" || handed.Lesson != "challenge-two-stages" || handed.Program != string(solution) {
		t.Errorf("handed in %s", saved)
	}
	p.Screenshot("solved")
	p.Reload()
	p.WaitFor(".lesson-solved")
	p.Click("a >> Lessons")
	p.Click(".lesson-tile.done")
	p.WaitFor(".lesson-solved")
	p.Click("button >> Start the lesson over")
	p.WaitFor("summary >> Hint")
}

func TestATeachersLessonFollowsKnobsAndEdits(t *testing.T) {
	config := web.DefaultConfig()
	config.Lessons, _ = lesson.Load(fstest.MapFS{
		"mine/lesson.md":  {Data: []byte("---\ntitle: <b>Mine</b>\nquestion: Why?\n---\nIt ran {{ tasks }} tasks, and printed {{ output }}.")},
		"mine/program.py": {Data: []byte("n = 2  # knob 1..5\nsc.range(9, numSlices=n).count()\nprint('<i>x</i>')\n")},
	})
	p := browsertest.NewPage(t)
	p.Visit(browsertest.NewServer(t, config).URL + "?lesson=mine")
	p.WaitFor(".lesson-page >> It ran 2 tasks, and printed <i>x</i>.")
	p.WaitFor(".lesson h2 >> <b>Mine</b>")
	p.Click(`#program-pane input[type="range"]`)
	p.WaitFor(".lesson-page >> It ran 3 tasks")

	p.SetProgram("sc.range(9, numSlices=7).count()")
	p.WaitFor(".lesson-page >> It ran 7 tasks")
	p.Click("button >> Restore the lesson")
	p.WaitFor(".lesson-page >> It ran 2 tasks")
	p.Click("button >> Leave the lesson")
	p.WaitGone(".lesson")
}

func TestOtherPagesOfTheCourse(t *testing.T) {
	p := browsertest.NewPage(t)
	for path, heading := range map[string]string{"spark-3.html": "What else Spark 3 brought", "?lesson=absent": "No such lesson"} {
		p.Visit(browsertest.URL(path))
		p.WaitFor("h1 >> " + heading)
		p.CheckAccessibility()
	}
}

func TestALessonShowsItsImagesAndTheyRunNoScript(t *testing.T) {
	const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="300"><script>document.title = "ran"</script>
<g fill="none" stroke="black" stroke-width="6"><rect x="20" y="20" width="400" height="260"/><rect x="480" y="20" width="400" height="260"/></g></svg>`
	config := web.DefaultConfig()
	config.Lessons, _ = lesson.Load(fstest.MapFS{
		"mine/lesson.md":            {Data: []byte("---\ntitle: Mine\nquestion: Why?\n---\nTwo partitions:\n\n![Two boxes](images/two%20boxes.svg)\n")},
		"mine/program.py":           {Data: []byte("sc.parallelize([1, 2], 2).count()")},
		"mine/images/two boxes.svg": {Data: []byte(drawing)},
	})
	p := browsertest.NewPage(t)
	p.Visit(browsertest.NewServer(t, config).URL + "?lesson=mine")
	p.Wait(`document.querySelector(".lesson-prose img")?.naturalWidth === 900`)
	p.Screenshot("lesson-image")
	if browsertest.Eval[bool](p, `document.querySelector(".lesson-page").scrollWidth > document.querySelector(".lesson-page").clientWidth`) {
		t.Error("the image is wider than the lesson")
	}
	answer, err := http.Get(browsertest.Eval[string](p, `document.querySelector(".lesson-prose img").src`))
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	if policy := answer.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "sandbox; default-src 'none'") {
		t.Errorf("opened on its own, it has the policy %q", policy)
	}
}

func TestTheSwitchDoesNotSolveAChallenge(t *testing.T) {
	p := open(t, "challenge-small-shuffle")
	p.SwitchTo("pyspark")
	p.WaitFor(".lesson-goals >> still moves them all")
	p.Screenshot("challenge-switched")
	if p.Count(".lesson-solved") > 0 {
		t.Error("it is solved")
	}
}

func TestALossChangesTheAccumulator(t *testing.T) {
	p := open(t, "losing-a-partition")
	p.Press(kb.End)
	p.Press(kb.ArrowLeft, kb.ModifierShift)
	p.WaitFor(".lesson-page >> went from 9 to 12")
	p.Screenshot("losing-a-partition")
}

func TestALessonRemembersItsPageAndAnswers(t *testing.T) {
	p := open(t, "word-count")
	p.ToPrediction()
	p.Click(".lesson-options button")
	p.Reload()
	p.WaitFor(".lesson-verdict >> Not quite.")
	p.Press(kb.ArrowRight)
	step := p.Step()
	p.Click("a >> Lessons")
	p.Click(".lesson-tile >> Begun")
	p.WaitFor(fmt.Sprintf(".caption[data-step=%q]", step))
	p.Press(kb.ArrowLeft)
	p.WaitFor(".lesson-options .wrong")

	// A knob must not lead back to a page that a tab has left.
	p.Click(".scene-tabs .tab >> Lineage")
	p.TabTo(".knob input")
	p.Press(kb.ArrowRight)
	p.WaitFor(".diagram-scene >> hash mod 3")
	p.WaitForRun()
	if p.Step() != "start" {
		t.Errorf("the knob led to %s", p.Step())
	}
}

func TestAKnobHasAPredictionAskedAfresh(t *testing.T) {
	p := open(t, "narrow-or-wide")
	p.Press(kb.ArrowRight, kb.ModifierShift)
	p.WaitFor(".lesson-page >> both kinds")
	p.WaitFor(`.diagram-scene .link.shuffle:not([data-state="future"])`)
	p.WaitFor(`.diagram-scene .link:not(.shuffle, [data-state="future"])`)
	p.Screenshot("both-kinds")
	p.ToPrediction()
	p.Click(".lesson-options button >> Narrow")
	p.WaitFor(".lesson-verdict >> Right.")
	p.Press(kb.End)
	p.TabTo(".knob select")
	p.Press("g")
	p.WaitFor(".question >> groupBy")
	p.WaitFor("button >> Show the answer")
	p.Click(".lesson-options button >> Narrow")
	p.WaitFor(".lesson-verdict >> Not quite.")

	// After a slider, it waits until the learner has done with it.
	p = open(t, "hash-partitioning")
	p.ToPrediction()
	p.Click(".lesson-options button")
	p.Press(kb.End)
	p.TabTo(".knob input")
	p.Press(kb.ArrowRight)
	p.Click("button >> Predict again")
	p.WaitFor("button >> Show the answer")
}

func TestTheChoiceOfScalaHoldsForTheNextLesson(t *testing.T) {
	p := open(t, "why-stages")
	p.Click(".switch button >> Scala")
	p.WaitFor(".cm-line >> val byCity")
	p.WaitForRun()
	p.Screenshot("lesson-scala")
	p.CheckAccessibility()
	p.ToPrediction()
	p.WaitFor(".lesson-prose code >> byCity")

	p.Visit(browsertest.URL("?lesson=word-count"))
	p.WaitFor(".cm-line >> val counts")
	p.WaitFor(".lesson-prose")
	if p.Count(".lesson-edited") > 0 {
		t.Error("the lesson's own Scala counts as an edit")
	}
	p.Click(".switch button >> Python")
	p.WaitFor(".cm-line >> lambda")
}

func TestAChallengesAnswersAreHandedIn(t *testing.T) {
	config := web.DefaultConfig()
	config.Lessons, _ = lesson.Load(fstest.MapFS{
		"ask/program.py": {Data: []byte("sc.parallelize([1], 2).count()\n")},
		"ask/lesson.md":  {Data: []byte("---\ntitle: Ask\nquestion: Fewer?\n---\n## goal tasks == 1\nOne task.\n## predict job/0\nAt first?\n- [ ] One\n- [x] Two\n")},
	})
	p := browsertest.NewPage(t)
	p.Visit(browsertest.NewServer(t, config).URL + "?lesson=ask")
	p.Click(".challenge-question label >> Two")
	p.Reload()
	p.WaitFor(".challenge-question :checked")
	p.Screenshot("question")
	p.Click("button >> Hand in")
	p.Fill(".hand-in input", "Student")
	var handed homework.Submission
	if err := json.Unmarshal(read(t, p.Download("button >> Save the file"), ""), &handed); err != nil || handed.Answers[7] != 1 {
		t.Errorf("the file holds %+v: %v", handed, err)
	}
}
