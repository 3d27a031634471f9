package lesson

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"shufflescope/engine"
	"shufflescope/engine/language/edit"
	"shufflescope/engine/language/python"
	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
	"shufflescope/viz"
	"shufflescope/viz/story"
	"shufflescope/web/lesson/facts"
)

// Telling is a walkthrough, filled in from one run.
type Telling struct {
	Pages []Page `json:"pages"`
	// Edited is whether the program differs from the lesson's by more than its knobs.
	Edited bool `json:"edited"`
	// Omitted counts the sections that are left out because they are not true of this run.
	Omitted int `json:"omitted"`

	problems []Problem
	// images are the names of those that the pages show, and struck the indexes of the faults that happened.
	images  []passage
	struck  []int
	story   story.Story
	picture string
	ran     *facts.Run
	model   *run.Run
}

// Failure is why the run stopped, if it did.
func (t Telling) Failure() *trace.Failure { return t.model.Failure() }

// Page is one section, as HTML.
type Page struct {
	Kind Kind `json:"kind"`
	// Line is the section's line in lesson.md, which names the page.
	Line int    `json:"line"`
	HTML string `json:"html"`
	// Step is the id of the step that it is about. A page without one goes with any step.
	Step string `json:"step,omitempty"`
	// Options and Explanation belong to a prediction, and Met to a goal.
	Options     []Option `json:"options,omitempty"`
	Explanation string   `json:"explanation,omitempty"`
	Met         bool     `json:"met,omitempty"`
}

// Option is one answer to a prediction.
type Option struct {
	HTML    string `json:"html"`
	Correct bool   `json:"correct"`
}

// Run is a finished run of the lesson's workspace, or of the learner's version of it.
type Run struct {
	Workspace workspace.Workspace
	Story     story.Story
	Model     *run.Run
}

// Tell runs w, and fills the walkthrough in.
func (l Lesson) Tell(ctx context.Context, w workspace.Workspace, limits engine.Limits) (Telling, error) {
	ran := Run{Workspace: w}
	ran.Model = viz.Tell(ran.Story.Add)
	_ = engine.Run(ctx, w, trace.Focus{}, ran.Model.Add, engine.WithLimits(limits)) // The account has the failure.
	return l.TellOf(ctx, ran, limits)
}

// TellOf fills the walkthrough in from a run. For an edited challenge, it runs the original to compare with.
func (l Lesson) TellOf(ctx context.Context, ran Run, limits engine.Limits) (Telling, error) {
	parsed, problem := parse(l.textForProgram())
	if problem != nil {
		return Telling{}, *problem
	}
	w := ran.Workspace
	t := teller{id: l.ID, file: "program" + w.WrittenIn().Extension(), Telling: Telling{Edited: l.isEdited(w), story: ran.Story, ran: facts.Of(ran.Model), model: ran.Model}}
	for _, fault := range ran.Model.Faults {
		t.struck = append(t.struck, fault.Index)
	}
	if failure := ran.Model.Failure(); failure != nil {
		t.problems = append(t.problems, t.failed(*failure))
	}
	var original *facts.Run
	if parsed.has(Goal) {
		original = t.ran
		if w.Hash() != l.Workspace.Hash() {
			unedited := run.New()
			_ = engine.Run(ctx, l.Workspace, trace.Focus{}, unedited.Add, engine.WithLimits(limits)) // Its facts say if it failed.
			original = facts.Of(unedited)
		}
	}
	t.scope = facts.NewScope(ctx, t.ran, original)
	defer t.scope.Close()
	t.defineNames(parsed.header, w)
	for i, s := range parsed.sections {
		t.tell(s, l.nameOf(i, s))
	}
	t.openPastTheOverview()
	if parsed.Picture != "" && w.Program == l.Workspace.Program {
		t.picture = t.findStep(passage{parsed.Picture, 1})
	}
	return t.Telling, nil
}

func (t *teller) failed(failure trace.Failure) Problem {
	line := failure.Span.Line
	failure.Span.Line = 0
	return Problem{t.file, line, strings.TrimSpace(failure.Error() + " " + failure.Hint)}
}

type teller struct {
	Telling
	// id names the lesson, and file its program.
	id, file string
	scope    *facts.Scope
}

func (t *teller) defineNames(h header, w workspace.Workspace) {
	t.defineHelpers()
	for _, k := range edit.Knobs(w) {
		if k.Problem != "" {
			t.problems = append(t.problems, Problem{t.file, k.Line, k.Problem})
		} else if err := t.scope.Run(k.Name + " = " + cmp.Or(inPython[k.Value], k.Value)); err != nil {
			t.problems = append(t.problems, Problem{t.file, k.Line, phrase.Say("a lesson's knob must set a plain variable")})
		}
	}
	if err := t.scope.Run(h.Names.Value + "\npass"); err != nil {
		t.failAt(h.Names.Line+err.Span.Line, err)
	}
}

// tell adds the section's page, unless something in it is not true of this run.
func (t *teller) tell(s section, name int) {
	before := len(t.problems)
	if s.condition != "" && !t.holds(s.condition, s.line) {
		return
	}
	for _, claim := range s.claims {
		if known := len(t.problems); !t.holds(claim.text, claim.line) && known == len(t.problems) {
			t.problems = append(t.problems, inText(claim.line, "this claim is false: {{.text}}", "text", claim.text))
		}
	}
	page := Page{Kind: s.kind, Line: name, HTML: t.render(s.text)}
	switch s.kind {
	case Opening, At:
		page.Step = t.findStep(passage{s.subject, s.line})
	case Predict:
		page.Step, page.Options, page.Explanation = t.findStep(passage{s.subject, s.line}), t.options(s), t.render(s.explanation)
	case Goal:
		// A goal that cannot be evaluated is still to be met.
		page.Met = t.holds(s.subject, s.line) && !t.ran.Failed
		before = len(t.problems)
	}
	if len(t.problems) > before {
		t.Omitted++
	} else if page.HTML != "" || s.kind != Opening {
		t.Pages = append(t.Pages, page)
	}
}

// openPastTheOverview starts at the first line if a prediction is asked while
// the lineage grows, since the overview of the finished graph shows its answer.
func (t *teller) openPastTheOverview() {
	steps := t.story.Steps
	asked := slices.IndexFunc(t.Pages, func(p Page) bool { return p.Kind == Predict })
	if asked < 1 || t.Pages[0].Kind != Opening {
		return
	}
	at := slices.IndexFunc(steps, func(s story.Step) bool { return s.ID == t.Pages[asked].Step })
	if at > 0 && steps[at].Chapter == steps[0].Chapter {
		t.Pages[0].Step = steps[1].ID
	}
}

// options merges those that a knob has made read the same.
func (t *teller) options(s section) (options []Option) {
	for _, o := range s.options {
		text := strings.TrimSuffix(strings.TrimPrefix(t.render(o.passage), "<p>"), "</p>")
		at := slices.IndexFunc(options, func(known Option) bool { return known.HTML == text })
		if at < 0 {
			at, options = len(options), append(options, Option{HTML: text})
		}
		options[at].Correct = t.holds(o.correct, o.line) || options[at].Correct
	}
	if correct := len(slices.DeleteFunc(slices.Clone(options), func(o Option) bool { return !o.Correct })); correct != 1 {
		t.problems = append(t.problems, inText(s.line, "a prediction needs one correct option, and this has {{.correct}}", "correct", correct))
	}
	return options
}

// findStep returns the first step whose id fits the pattern, in which * stands
// for anything. A pattern that ends in #last asks for a close-up's last frame.
func (t *teller) findStep(pattern passage) string {
	known := len(t.problems)
	id := t.fill(pattern, value.Str)
	wanted, last := id, strings.HasSuffix(id, "#last")
	if last {
		wanted = strings.TrimSuffix(id, "last") + "*"
	}
	fits := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(wanted), `\*`, ".*") + "$")
	steps := t.story.Steps
	if first := slices.IndexFunc(steps, func(s story.Step) bool { return fits.MatchString(s.ID) }); first >= 0 {
		if last {
			return lastFrame(steps[first:])
		}
		return steps[first].ID
	}
	if known == len(t.problems) {
		t.problems = append(t.problems, inText(pattern.line, `the run has no step {{.id}}: "lessons steps" lists those that it has`, "id", id))
	}
	return ""
}

func (t *teller) holds(expression string, line int) bool {
	return t.evaluate("bool("+expression+"\n)", line) == true
}

func (t *teller) evaluate(expression string, line int) value.Value {
	result, err := t.scope.Evaluate(expression)
	if err != nil {
		t.failAt(line, err)
	}
	return result
}

func (t *teller) failAt(line int, err *python.Error) {
	t.problems = append(t.problems, inText(line, phrase.Worded, "text", strings.TrimSpace(err.Exception.Error()+" "+err.Hint)))
}

// Steps are the steps of the run that the telling is about.
func (t Telling) Steps() []story.Step { return t.story.Steps }

// Picture returns the run's story, and the place in it of the step that stands for the lesson.
func (t Telling) Picture() (told story.Story, step int) {
	id := t.picture
	for _, page := range t.Pages {
		if t.picture == "" {
			id = cmp.Or(page.Step, id)
		}
	}
	return t.story, max(0, slices.IndexFunc(t.story.Steps, func(step story.Step) bool { return step.ID == id }))
}

// lastFrame returns the last of the steps that belong to the first one's close-up.
func lastFrame(steps []story.Step) (id string) {
	closeUp, _, _ := strings.Cut(steps[0].ID, "#")
	for _, step := range steps {
		if strings.HasPrefix(step.ID, closeUp+"#") {
			id = step.ID
		}
	}
	return id
}
