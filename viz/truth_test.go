package viz_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz"
	"shufflescope/viz/closeup"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/story"
)

var seeds = flag.Uint64("seeds", 80, "how many random programs to check the stories of")

// witnessed is one attempt at a task, with what the program's taps printed during it.
type witnessed struct {
	job, stage, partition int
	succeeded             bool
	// opened has the partitions that it computed of each tap, and passed counts their records.
	opened map[string][]int
	passed map[string]int
	// reducers has the reducer of each block that it fetched.
	reducers []int
}

// trial is one run of a random program: its story, and the evidence to hold that against.
type trial struct {
	*testing.T
	*randomProgram
	workspace workspace.Workspace
	told      story.Story
	tasks     []witnessed
	traces    map[string][]trace.Event
}

func TestEverySentenceIsTrueOfRandomPrograms(t *testing.T) {
	tested := make([]int, len(claims))
	ran := uint64(0)
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			ran++
			r := try(t, newProgram(seed), nil)
			for range r.IntN(3) {
				if r.join != nil { // its claims count tasks
					break
				}
				r = try(t, r.randomProgram, append(r.workspace.Faults, r.someFaults()...))
			}
			r.checkSteps(tested)
			r.checkTables()
			r.openEverything()
			if t.Failed() {
				faults, _ := json.Marshal(r.workspace.Faults)
				t.Logf("in %s, with the faults %s:\n%s", r.runtime, faults, r.workspace.Program)
			}
		})
	}
	for i, times := range tested {
		if times == 0 && ran >= 80 {
			t.Errorf("no caption matched %s, so it guards nothing", claims[i].pattern)
		}
	}
}

func try(t *testing.T, p *randomProgram, faults []workspace.Fault) *trial {
	r := &trial{T: t, randomProgram: p, traces: map[string][]trace.Event{}}
	r.workspace = workspace.Workspace{Program: strings.Join(p.lines, "\n"), Runtime: p.runtime, Faults: faults}
	model, task := viz.Tell(r.told.Add), witnessed{opened: map[string][]int{}, passed: map[string]int{}}
	r.play(trace.Focus{}, func(event trace.Event) {
		model.Add(event)
		switch e := event.(type) {
		case trace.Printed:
			for _, tap := range tapped.FindAllStringSubmatch(e.Text, -1) {
				if tap[1] == "opens" {
					task.opened[tap[2]] = append(task.opened[tap[2]], number(tap[3]))
				} else {
					task.passed[tap[2]]++
				}
			}
		case trace.TaskEnded:
			task.job, task.stage, task.partition, task.succeeded = e.Job, e.Stage, e.Partition, e.Outcome == trace.TaskSucceeded
			for _, read := range e.Reads {
				for _, fetch := range read.Fetches {
					task.reducers = append(task.reducers, fetch.Reducer)
				}
			}
			r.tasks, task = append(r.tasks, task), witnessed{opened: map[string][]int{}, passed: map[string]int{}}
		case trace.RunEnded:
			if e.Failure != nil && !strings.HasPrefix(e.Failure.Message, "Job aborted") {
				t.Fatalf("%v in\n%s", e.Failure, r.workspace.Program)
			}
		}
	})
	return r
}

// play runs the program once for each focus.
func (r *trial) play(focus trace.Focus, sink trace.Sink) {
	encoded, _ := json.Marshal(focus)
	key := string(encoded)
	if r.traces[key] == nil {
		_ = engine.Run(r.Context(), r.workspace, focus, func(e trace.Event) { r.traces[key] = append(r.traces[key], e) }) // faults may abort it
	}
	for _, event := range r.traces[key] {
		sink(event)
	}
}

var (
	tapped   = regexp.MustCompile(`@ (opens|passes) (t\d) (\d+)`)
	breaks   = regexp.MustCompile(`data-breaks="([^"]+)"`)
	opens    = regexp.MustCompile(`data-opens="([^"]+)"`)
	internal = regexp.MustCompile(`PythonStep|\de\+\d+ B|Reducer \d+–\d+ needs|<no value>|%!|<nil>`)
)

// someFaults presses a button of "Break something", at a step in the later part of the story.
func (r *trial) someFaults() []workspace.Fault {
	for range 20 {
		step := r.told.Steps[len(r.told.Steps)-1-r.IntN(len(r.told.Steps)*2/3)]
		if step.Next == nil {
			continue
		}
		view, _ := closeup.Draw(address.OfMoment(*step.Next), r.play) // openEverything reports an error
		if buttons := breaks.FindAllStringSubmatch(view.SVG, -1); len(buttons) > 0 {
			var fault workspace.Fault
			if err := json.Unmarshal([]byte(html.UnescapeString(buttons[r.IntN(len(buttons))][1])), &fault); err != nil {
				r.Fatal(err)
			}
			if fault.Kind == workspace.FailTask && r.IntN(3) == 0 {
				return slices.Repeat([]workspace.Fault{fault}, 4)
			}
			return []workspace.Fault{fault}
		}
	}
	return nil
}

func (r *trial) checkSteps(tested []int) {
	before := ""
	for _, step := range r.told.Steps {
		for i, claim := range claims {
			if claim.needsJoin && r.join == nil {
				continue
			}
			for _, said := range claim.pattern.FindAllStringSubmatch(step.Caption, -1) {
				tested[i]++
				if !claim.holds(r, step, said) {
					r.Errorf("false: %s says %q", step.ID, said[0])
				}
			}
		}
		if found := internal.FindString(step.Caption); found != "" {
			r.Errorf("internal: %s says %q", step.ID, found)
		}
		if step.Inside != "" {
			continue
		}
		if step.Caption == before {
			r.Errorf("repeated: %s says again %q", step.ID, before)
		}
		before = step.Caption
	}
}

var recordCount = regexp.MustCompile(`^([\d,]+)( record|$)`)

// checkTables adds up the partitions that a diagram shows of each variable.
func (r *trial) checkTables() {
	for _, scene := range r.told.Scenes {
		if scene.Kind == story.PlanScene || scene.Kind == story.JobScene && !r.computesAll(number(strings.TrimPrefix(scene.ID, "job-"))) {
			continue
		}
		type place struct{ stage, name string }
		sums := map[place]int{}
		for _, row := range scene.Table.Rows {
			name, _, _ := strings.Cut(row[len(row)-5], " = ")
			if count := recordCount.FindStringSubmatch(row[len(row)-2]); count != nil {
				sums[place{strings.Join(row[:len(row)-5], ""), name}] += number(count[1])
			}
		}
		for at, sum := range sums {
			if size, known := r.sizes[at.name]; known && sum != size {
				r.Errorf("miscounted: %s shows %d records in %s, which has %d", scene.ID, sum, at.name, size)
			}
		}
	}
}

// computesAll is whether nothing cuts a job short or spares it a part of an RDD.
func (r *trial) computesAll(job int) bool {
	first := slices.IndexFunc(r.told.Steps, func(s story.Step) bool { return s.Kind == story.JobStarted && *s.Job == job })
	partly := strings.Contains(r.workspace.Program, ".take(") && len(r.cached) > 0
	return len(r.workspace.Faults) == 0 && !partly && !strings.Contains(r.line(r.told.Steps[first].Span.Line), ".take(")
}

// openEverything opens what the steps, their diagrams and their close-ups offer.
// Of the links in a view that had to be asked for, it follows one of each kind.
func (r *trial) openEverything() {
	var offered []string
	for _, step := range r.told.Steps {
		offered = append(offered, step.CloseUp)
		if step.Next != nil {
			offered = append(offered, address.OfMoment(*step.Next))
		}
		for id, state := range step.Set {
			if state == story.Done {
				offered = append(offered, clicking(r.told.Scene(step.Scene).Elements[id])...)
			}
		}
	}
	for _, view := range r.told.CloseUps {
		r.checkView(view)
		offered = append(offered, linksOf(view)...)
	}
	slices.Sort(offered)
	followed := map[[2]picture.Kind]bool{}
	for offered = slices.Compact(offered); len(offered) > 0; offered = offered[1:] {
		id := offered[0]
		if id == "" || id == string(address.Lab) || r.view(id).ID != "" {
			continue
		}
		view, err := closeup.Draw(id, r.play)
		if err != nil {
			r.Errorf("unopened: %s: %v", id, err)
		}
		r.checkView(view)
		for _, link := range linksOf(view) {
			if way := [2]picture.Kind{view.Kind, address.KindOf(link)}; !followed[way] {
				followed[way], offered = true, append(offered, link)
			}
		}
	}
}

// clicking lists what the page asks for at a click on an element of a job, as static/src/closeup/clicks.ts does.
// Of an RDD's records it takes the first.
func clicking(e story.Element) []string {
	switch {
	case e.Job == nil:
	case e.Kind == story.PartitionElement && e.Partition == nil:
		return []string{picture.ID(address.Partition, *e.RDD, address.AnyPartition, *e.Job)}
	case e.Kind == story.PartitionElement:
		return []string{picture.ID(address.Partition, *e.RDD, *e.Partition, *e.Job), picture.ID(address.Record, *e.RDD, 0, 0)}
	case e.Kind == story.StageElement && e.Shuffle != nil:
		return []string{picture.ID(address.Machines, *e.Job, *e.LastRDD), picture.ID(address.Matrix, *e.Shuffle)}
	case e.Kind == story.StageElement:
		return []string{picture.ID(address.Machines, *e.Job, *e.LastRDD)}
	case e.Kind == story.ActionElement:
		return []string{picture.ID(address.Timeline, *e.Job)}
	}
	return nil
}

func linksOf(view picture.View) (ids []string) {
	for _, link := range view.Related {
		ids = append(ids, link.ID)
	}
	for _, link := range opens.FindAllStringSubmatch(view.SVG, -1) {
		ids = append(ids, html.UnescapeString(link[1]))
	}
	return ids
}

// view is the story's close-up with this id, if it has one.
func (r *trial) view(id string) picture.View {
	if i := slices.IndexFunc(r.told.CloseUps, func(v picture.View) bool { return v.ID == id }); i >= 0 {
		return r.told.CloseUps[i]
	}
	return picture.View{}
}

func (r *trial) checkView(view picture.View) {
	text := view.Title
	for _, frame := range view.Frames {
		text += "\n" + frame.Caption
	}
	for _, label := range labels(view) {
		text += "\n" + label
	}
	if found := internal.FindString(text); found != "" {
		r.Errorf("internal: %s shows %q", view.ID, found)
	}
}

var label = regexp.MustCompile(`<text[^>]*>([^<]*)<`)

func labels(view picture.View) (texts []string) {
	for _, found := range label.FindAllStringSubmatch(view.SVG, -1) {
		texts = append(texts, html.UnescapeString(found[1]))
	}
	return texts
}

func number(text string) int {
	n, _ := strconv.Atoi(strings.ReplaceAll(text, ",", ""))
	return n
}
