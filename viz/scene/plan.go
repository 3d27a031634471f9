package scene

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/cards"
	"shufflescope/viz/figure"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// mostOperators is how many of a plan's operators are drawn, nearest the result first.
const mostOperators = 250

// Plan is the scene of a query plan at one moment. Rows flow downward, from the scans to the action.
type Plan struct {
	Draft
	Root *trace.PlanNode
	// Exit is the node of the action.
	Exit string
	// Measured lists the links whose rows have been counted.
	Measured []string

	model *run.Run
	query trace.QueryStarted
	drawn map[*trace.PlanNode]bool
}

// KeyFlow is join keys on their way from one operator to a scan.
type KeyFlow struct{ From, To string }

func (k KeyFlow) id() string { return "keys-" + k.From + "-" + k.To }

// Edge is the id of its one edge.
func (k KeyFlow) Edge() string { return figure.BundleID(k.id()) }

// NewPlan makes the scene of one of a query's plans.
func NewPlan(model *run.Run, id, heading string, query trace.QueryStarted, root *trace.PlanNode, flows []KeyFlow) *Plan {
	p := &Plan{
		Draft: newDraft(id, story.PlanScene, cards.QueryTitle(query)),
		Root:  root, Exit: story.ActionID(query.Call), model: model, query: query, drawn: map[*trace.PlanNode]bool{},
	}
	p.Heading = heading
	p.Table.Columns = []string{wording.OperatorColumn.With(), wording.DetailColumn.With(), wording.StageColumn.With(), wording.EstimateColumn.With(), wording.MeasuredColumn.With()}
	f := &p.figures.Folded
	f.Label, f.Flow = wording.PlanLabel.With("title", p.Title, "heading", heading), figure.Downward

	for waiting := []*trace.PlanNode{root}; len(waiting) > 0; waiting = append(waiting[1:], waiting[0].Children...) {
		if len(p.drawn) == mostOperators {
			f.Note = wording.OperatorsHidden.With("n", mostOperators)
			break
		}
		p.drawn[waiting[0]] = true
	}
	p.addOperator(root, p.Exit, 0)
	f.Nodes = append(f.Nodes, figure.Node{ID: p.Exit, Kind: figure.Operator, Accent: figure.Result, Glide: "action!", Title: query.Action, Needed: true})
	p.Elements[p.Exit] = story.Element{
		Kind: story.ActionElement, About: story.About{Call: &query.Call, Query: &query.Query}, Span: query.Span, Operator: query.Action,
		Card: story.Card{Title: query.Action, Text: wording.QueryActionText.With()},
	}
	for _, flow := range flows {
		f.Links = append(f.Links, figure.Link{ID: flow.id(), Kind: figure.Pruning, From: story.OperatorID(flow.From), To: story.OperatorID(flow.To)})
	}
	return p
}

// Same is whether two plans look alike, so that one scene can stand for both.
func (p *Plan) Same(other *Plan) bool {
	return reflect.DeepEqual(p.figures.Folded, other.figures.Folded)
}

// Box is the id of a query stage's box.
func (p *Plan) Box(stage int) string { return fmt.Sprintf("q%d", stage) }

// Output is the id of the link on which an operator's rows leave it.
func (p *Plan) Output(node string) string { return story.OperatorID(node) + "-out" }

// addOperator adds an operator after all that feed it, and its link to the node that reads it.
func (p *Plan) addOperator(operator *trace.PlanNode, reader string, depth int) {
	if !p.drawn[operator] {
		return
	}
	id := story.OperatorID(operator.ID)
	for copies := 2; p.Elements[id].Kind != ""; copies++ {
		id = story.OperatorID(operator.ID) + story.CopySuffix(copies)
	}
	card := cards.PlanOperator(operator)
	p.Elements[id] = story.Element{
		Kind: story.OperatorElement, About: story.About{Query: &p.query.Query, Node: operator.ID, RDD: operator.RDD},
		Span: operator.Span, Operator: operator.Op, Card: card,
	}
	node := figure.Node{ID: id, Kind: figure.Operator, Glide: id, Title: operator.Op, Subtitle: cards.Gist(operator), Lines: cards.Remarks(operator)}
	link := figure.Link{ID: id + "-out", Kind: figure.Narrow, From: id, To: reader, Label: cards.Estimated(operator)}
	if name := p.sourceName(operator); name != "" {
		node.Title = wording.SourceOf.With("operator", operator.Op, "name", name)
		node.Short = name
	}
	node.Needed = len(operator.Children) != 1 || cards.IsExchange(operator) || operator.Is(trace.Aggregates)
	if passesOnMeasuredRows(operator) {
		link.Label = ""
	}
	switch {
	case operator.Is(trace.Broadcasts):
		node.Accent, link.Kind = figure.Broadcast, figure.Broadcast
		node.Short = wording.ShortBroadcast.With()
	case cards.IsExchange(operator):
		node.Accent, link.Kind = figure.Shuffle, figure.Shuffle
		node.Short = wording.ShortShuffle.With()
	case reader == p.Exit:
		link.Kind = figure.Result
	}
	if operator.Measured != nil {
		link.Outcome, p.Measured = cards.Counted(operator.Measured), append(p.Measured, link.ID)
	}
	stage := ""
	if operator.Stage != nil {
		node.Box, stage = p.addBox(*operator.Stage), fmt.Sprint(*operator.Stage)
	}
	p.Table.Elements, p.Table.Outcomes = append(p.Table.Elements, link.ID), 1
	p.Table.Rows = append(p.Table.Rows, []string{strings.Repeat("  ", depth) + operator.Op, operator.Detail, stage, link.Label, link.Outcome})

	f := &p.figures.Folded
	for _, child := range operator.Children {
		p.addOperator(child, id, depth+1)
		// That a size is unknown is said where it starts, and where it decides a join.
		if p.drawn[child] && len(operator.Children) == 1 && len(child.Children) > 0 && child.Estimate != nil && child.Estimate.Unknown {
			f.Links[len(f.Links)-1].Label = ""
		}
	}
	f.Nodes, f.Links = append(f.Nodes, node), append(f.Links, link)
}

func (p *Plan) sourceName(operator *trace.PlanNode) string {
	if len(operator.Children) > 0 {
		return ""
	}
	return p.model.SourceName(p.query, operator)
}

// passesOnMeasuredRows is whether an estimate of an operator's output would be out of date.
func passesOnMeasuredRows(operator *trace.PlanNode) bool {
	if !operator.Is(trace.Regroups, trace.Sorts) || len(operator.Children) == 0 {
		return false
	}
	return operator.Children[0].Measured != nil || passesOnMeasuredRows(operator.Children[0])
}

func (p *Plan) addBox(stage int) string {
	box := figure.Box{ID: p.Box(stage), Title: wording.QueryStageTitle.With("stage", stage), Short: wording.ShortStage.With("stage", stage)}
	if p.Elements[box.ID].Kind == "" {
		p.figures.Folded.Boxes = append(p.figures.Folded.Boxes, box)
		p.Elements[box.ID] = story.Element{
			Kind: story.StageElement, About: story.About{Query: &p.query.Query}, Card: story.Card{Title: box.Title, Text: wording.QueryStageText.With()},
		}
	}
	return box.ID
}

// RunBy lists the boxes of the query stages that a job runs. The plan may be
// older than the job's RDDs; then it is the first stage that has not run.
func (p *Plan) RunBy(job *run.Job, ran map[int]bool, adaptive bool) []string {
	var waiting, named []int
	p.Root.Walk(func(operator *trace.PlanNode) {
		if operator.Stage == nil || ran[*operator.Stage] {
			return
		}
		waiting = append(waiting, *operator.Stage)
		if operator.RDD != nil && slices.ContainsFunc(job.Stages, func(s *run.Stage) bool { return slices.Contains(s.RDDs, *operator.RDD) }) {
			named = append(named, *operator.Stage)
		}
	})
	if len(named) == 0 && len(waiting) > 0 {
		if named = waiting; adaptive || job.Reason != trace.ForAction {
			named = []int{slices.Min(waiting)}
		}
	}
	var boxes []string
	for _, stage := range slices.Compact(slices.Sorted(slices.Values(named))) {
		boxes = append(boxes, p.Box(stage))
	}
	return boxes
}
