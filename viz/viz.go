// Package viz turns a run into a story: run → steps and figures → DOT → SVG.
//
// This package tells the steps:
//
//	viz.go      the teller, which holds changes back until their scene can be made
//	source.go   what differs between a program and an event log
//	steps.go    what every step needs: an address, a scene, the next moment
//	lineage.go  the lineage grows, call by call
//	job.go      a job starts and ends
//	walk.go     the scheduler cuts it into stages
//	stage.go    stages run
//	task.go     records move
//	fault.go    things break
//	query.go    a query is optimized and planned
//	adaptive.go its stages run, and it is planned again
//	closeups.go the story stops at a close-up
//	log.go      what real Spark measured
//	output.go   what the program prints
//	progress.go how far a long job has come
//
// Its sub-packages:
//
//	story    the scenes and steps that the page receives
//	scene    run → figures, and the ids of their elements
//	cards    what a click shows, and the reasons for dependencies
//	wording  every phrase
//	figure   a diagram before it has a layout
//	draw     lays a figure out with Graphviz, and writes it as SVG
//	svg      writes and measures SVG text
//	closeup  the pictures beside the diagram
package viz

import (
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz/scene"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// A story's size is bounded whatever the program does. Past fullSteps, jobs are
// told briefly; past mostSteps or mostSceneBytes, they are only counted.
const (
	fullSteps      = 450
	mostSteps      = 1100
	mostSceneBytes = 1800 << 10
	// Plans are small, and may take sparePlanBytes more.
	sparePlanBytes = 900 << 10
	// Work that one line repeats is told in full fullRounds times.
	// A query is told at all only mostRounds times.
	fullRounds = 2
	mostRounds = 5
)

// teller tells a run as a story.
type teller struct {
	model  *run.Run
	source source
	out    story.Sink
	output output
	tints  scene.Tints
	script script

	// held are the changes whose scene cannot be made yet: a job's layout depends
	// on the records that it computes, and a lineage's on the calls still to come.
	held    []run.Change
	lineage lineageTeller
	// graph is the scene that the steps now play on, unless that is a plan.
	graph *scene.Graph
	// lead is the partition whose task is told in detail in the running stage, or -1.
	lead int
	// queries are those that have started and not ended, outermost first.
	queries   []*queryTeller
	toldPlans int
	toldJoin  bool
	// rounds counts the jobs, and queryRounds the queries, that each line has started.
	rounds, queryRounds map[trace.Span]int
	walked              map[crossing]bool
	untold              []*run.Job
	// said holds the explanations that are given only once.
	said map[wording.Phrase]bool
}

// Tell returns an empty account, whose story goes to out part by part as it is filled.
// The scenes have a Figure, and still need drawing.
func Tell(out story.Sink) *run.Run {
	model := run.New()
	b := &teller{
		model: model, out: out, output: output{out: out}, tints: scene.Tints{}, script: newScript(out),
		lineage: lineageTeller{rounds: map[trace.Span]int{}}, rounds: map[trace.Span]int{}, queryRounds: map[trace.Span]int{}, walked: map[crossing]bool{},
		said: map[wording.Phrase]bool{},
	}
	model.Watch(b.hear)
	return model
}

func (b *teller) hear(change run.Change) {
	if b.source == nil {
		b.source = b.sourceOfRun()
	}
	closeUps := b.drawCloseUps(change)
	if b.output.add(change) {
		b.held = append(b.held, closeUps...)
		return
	}
	switch c := change.(type) {
	case run.JobBegan:
		b.tellHeld()
		b.held = append([]run.Change{change}, closeUps...)
		b.script.send(&workspace.Moment{Job: c.Job.Job})
	case run.JobOver:
		b.held = append(append(b.held, change), closeUps...)
		b.tellHeld()
		// Its steps wait, since something can be broken after them only if another job follows.
		b.script.sendScenes()
	case run.Over:
		b.tellHeld()
		b.held = closeUps
		b.tellHeld()
		b.tellEnd()
		b.script.send(nil)
		b.out(story.Part{End: &story.End{Failure: b.model.Failure()}})
	default:
		b.held = append(append(b.held, change), closeUps...)
	}
}

// tellHeld tells the held changes, which are either one job or all that came between two.
func (b *teller) tellHeld() {
	changes := b.held
	b.held = nil
	if len(changes) > 0 {
		if began, isJob := changes[0].(run.JobBegan); isJob {
			b.tellJob(began.Job, changes)
			return
		}
	}
	if len(b.script.scenes) == 0 {
		b.source.open()
	}
	putPlansFirst(changes)
	for i, change := range changes {
		b.tellBetweenJobs(change, changes[i:])
	}
	b.closeLineage()
	if q := b.query(); q != nil {
		q.tellCreated()
	}
}

// once is the phrase the first time, and nothing from then on.
func (b *teller) once(phrase wording.Phrase) string {
	if b.said[phrase] {
		return ""
	}
	b.said[phrase] = true
	return phrase.With()
}

// tellBetweenJobs tells the first of the changes that are still to be told.
func (b *teller) tellBetweenJobs(change run.Change, rest []run.Change) {
	switch c := change.(type) {
	case run.CallReturned:
		b.queries = nil // a query that raised is never over
		b.source.tellCall(c.Call, rest)
	case *run.Fault:
		b.tellFault(c)
	case closeUpsDrawn:
		b.tellCloseUps(c.views)
	default:
		b.tellQuery(change)
	}
}

func (b *teller) tellEnd() {
	if len(b.untold) > 0 {
		work, _ := run.WorkOf(b.untold)
		b.script.add(story.Step{
			ID: jobID(b.untold[0].Job) + "/onward", Kind: story.JobsRan, About: story.About{Job: &b.untold[0].Job},
			Chapter: wording.ResultChapter.With(), Caption: wording.MoreJobs.With("n", len(b.untold), "tasks", work.Tasks), Span: b.untold[0].Span,
		})
	}
	b.source.close(story.Step{ID: "end", Kind: story.Ended})
}
