package viz

import (
	"cmp"
	"fmt"
	"maps"

	"shufflescope/engine/workspace"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/scene"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// states are the changes that a step makes.
type states map[string]story.State

// put gives the elements a state. An empty id is an element that is not drawn.
func (s states) put(state story.State, ids ...string) states {
	for _, id := range ids {
		if id != "" {
			s[id] = state
		}
	}
	return s
}

// script collects scenes and steps until they are sent.
type script struct {
	out story.Sink
	// scenes holds the states that the steps so far have left on each scene.
	scenes map[string]states
	// scene and chapter are those of the next step, unless it has its own.
	scene, chapter string
	// inside, unless empty, is the step that sums up all steps that are added now.
	inside string

	drafts []unsent
	steps  []story.Step
	// timeless is the first of steps that has no next moment yet.
	timeless int
	// past marks the story of an event log, in which nothing can be broken.
	past bool

	// reached has the moments that have come. A recovery passes some of them again.
	reached map[string]bool
	// caption is that of the last step that the player visits, which has come times times in a row.
	caption string
	times   int

	seen       map[string]int
	count      int
	sceneBytes int
}

type unsent struct {
	draft *scene.Draft
	// rest is nil for a scene that rests as its steps leave it.
	rest states
}

func newScript(out story.Sink) script {
	return script{out: out, scenes: map[string]states{}, seen: map[string]int{}, reached: map[string]bool{}}
}

// declare adds a scene to the story.
func (s *script) declare(draft *scene.Draft, rest states) {
	s.drafts, s.scenes[draft.ID] = append(s.drafts, unsent{draft, rest}), states{}
}

// show adds a scene, and makes it the scene of the next steps.
func (s *script) show(draft *scene.Draft, rest states) {
	s.declare(draft, rest)
	s.scene = draft.ID
}

func (s *script) add(step story.Step) {
	step.ID = s.unique(step.ID)
	if s.inside == "" {
		s.chapter = cmp.Or(step.Chapter, s.chapter)
	}
	step.Scene, step.Chapter, step.Inside = s.scene, s.chapter, cmp.Or(s.inside, step.Inside)
	if step.Inside == "" {
		step.Caption = s.varied(step.Caption)
	}
	maps.Copy(s.scenes[s.scene], step.Set)
	s.steps = append(s.steps, step)
	s.count++
}

// varied marks a caption that repeats the last, or a key press would seem to have done nothing.
func (s *script) varied(caption string) string {
	if caption != s.caption {
		s.caption, s.times = caption, 1
		return caption
	}
	s.times++
	if s.times == 2 {
		return wording.SaidAgain.With("caption", caption)
	}
	return wording.SaidOften.With("n", s.times, "caption", caption)
}

// amend adds changes to the last step, which must not have been sent.
func (s *script) amend(set states) {
	last := &s.steps[len(s.steps)-1]
	if last.Set == nil {
		last.Set = states{}
	}
	maps.Copy(last.Set, set)
	maps.Copy(s.scenes[last.Scene], set)
}

func (s *script) unique(id string) string {
	defer func() { s.seen[id]++ }()
	return s.foreseen(id)
}

// foreseen is the id that the next step with this address will get.
func (s *script) foreseen(id string) string {
	if s.seen[id] > 0 {
		return fmt.Sprintf("%s~%d", id, s.seen[id]+1)
	}
	return id
}

// reach says that the run has come to a moment, which is the next one for all steps so far.
func (s *script) reach(moment *workspace.Moment) {
	if s.past {
		return
	}
	for ; s.timeless < len(s.steps); s.timeless++ {
		s.steps[s.timeless].Next = moment
	}
}

// reachOnce is reach for the start of a stage or a task, where a fault can strike only the first time.
func (s *script) reachOnce(moment workspace.Moment) {
	if id := address.OfMoment(moment); !s.reached[id] {
		s.reached[id] = true
		s.reach(&moment)
	}
}

// send sends what has been collected. Next is the moment after the last step.
func (s *script) send(next *workspace.Moment) {
	s.reach(next)
	s.sendScenes()
	if len(s.steps) > 0 {
		s.out(story.Part{Steps: s.steps})
	}
	s.steps, s.timeless = nil, 0
}

func (s *script) sendScenes() {
	for _, waiting := range s.drafts {
		if waiting.rest == nil {
			waiting.rest = s.scenes[waiting.draft.ID]
		}
		finished := waiting.draft.Finish(waiting.rest)
		s.sceneBytes += scene.Weight(finished)
		s.out(story.Part{Scene: finished})
	}
	s.drafts = nil
}

// exhausted is whether the story has no room even for a small plan.
func (s *script) exhausted() bool {
	return s.count > mostSteps || s.sceneBytes > mostSceneBytes+sparePlanBytes
}

// spent is whether the story has no room for another scene of RDDs.
func (s *script) spent() bool { return s.count > mostSteps || s.sceneBytes > mostSceneBytes }
