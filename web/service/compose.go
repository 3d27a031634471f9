package service

import (
	"context"
	"slices"

	"shufflescope/engine"
	"shufflescope/engine/conf"
	"shufflescope/engine/language/edit"
	"shufflescope/engine/language/knob"
	"shufflescope/engine/language/python/binding"
	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/language/python/compose/form"
	scala "shufflescope/engine/language/scala/api"
	"shufflescope/engine/phrase"
	"shufflescope/engine/preview"
	"shufflescope/engine/run"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// Catalog is all that the composer and the editor can offer, whatever the program.
type Catalog struct {
	Palette   []form.Entry         `json:"palette"`
	Operators []operators.Operator `json:"operators"`
	// InScala is the same for Scala, under its names.
	InScala []operators.Operator          `json:"inScala"`
	LeadsTo map[string]operators.Receiver `json:"leadsTo"`
	Keys    []*conf.Entry                 `json:"keys"`
	Offered []form.OfferedSetting         `json:"offered"`
	Hints   []string                      `json:"hints"`
	// SQLFunctions are the names of those that SQL can call.
	SQLFunctions []string `json:"sqlFunctions"`
}

func catalog(_ context.Context, call Call, _ struct{}) error {
	var declared, inScala []operators.Operator
	for _, receiver := range slices.Concat(binding.Receivers, operators.Typed) {
		for _, operator := range binding.Operators(receiver) {
			if !slices.Contains(operators.Typed, receiver) {
				declared = append(declared, operator)
			}
			if name, ok := scala.Offered(operator); ok {
				inScala = append(inScala, operators.Operator{Receiver: receiver, Name: name, Kind: operator.Kind, Summary: operator.Summary})
			}
		}
	}
	call.Send(Catalog{form.Palette(), declared, inScala, binding.LeadsTo(), conf.Entries(), form.Settings(), form.Hints, functions.Names()})
	return nil
}

// Graph is a program's outline as the page sees it.
type Graph struct {
	Program string      `json:"program"`
	Nodes   []GraphNode `json:"nodes"`
	Knobs   []knob.Knob `json:"knobs,omitempty"`
	// Subject is the node that a gesture made or changed.
	Subject *int `json:"subject,omitempty"`
}

type GraphNode struct {
	ID       int                `json:"id"`
	Name     string             `json:"name,omitempty"`
	Operator string             `json:"operator"`
	On       operators.Receiver `json:"on"`
	// Reads is the class of its inputs.
	Reads  operators.Receiver `json:"reads"`
	Yields operators.Receiver `json:"yields,omitempty"`
	Span   trace.Span         `json:"span"`
	// Inputs has -1 for an input that the text does not tell.
	Inputs []int  `json:"inputs"`
	Cached bool   `json:"cached,omitempty"`
	Locked string `json:"locked,omitempty"`
}

func graphOf(w workspace.Workspace, program *compose.Outline) Graph {
	w.Program = program.Source
	g := Graph{Program: w.Program, Nodes: []GraphNode{}, Knobs: edit.KnobsIn(w, program)}
	for _, n := range program.Nodes {
		node := GraphNode{
			ID: n.ID, Operator: n.Operator(), On: n.On, Reads: n.On, Yields: n.Yields, Span: trace.Span(n.Span()),
			Inputs: []int{}, Cached: n.Cached(), Locked: n.Locked.String(),
		}
		if n.On == operators.SparkContext {
			node.Reads = operators.RDD
		}
		if n.Variable != nil {
			node.Name = n.Label()
		}
		for _, input := range n.Inputs {
			id := -1
			if input.Node != nil {
				id = input.Node.ID
			}
			node.Inputs = append(node.Inputs, id)
		}
		g.Nodes = append(g.Nodes, node)
	}
	return g
}

// onOutline makes a Service of a function that works on the program's outline.
func onOutline[P any](serve func(context.Context, Call, *compose.Outline, P) error) Service {
	return withParams(func(ctx context.Context, call Call, params P) error {
		program, err := edit.Outline(call.Workspace)
		if err != nil {
			return phrase.Error("mend the program first: {{.cause}}", "cause", err)
		}
		return serve(ctx, call, program, params)
	})
}

// EditParams hold one change to the program, or none to ask for its graph as it is.
type EditParams struct {
	Gesture  *form.Request   `json:"gesture,omitempty"`
	Settings []trace.Setting `json:"settings,omitempty"`
	Knob     *struct {
		Line  int    `json:"line"`
		Value string `json:"value"`
	} `json:"knob,omitempty"`
}

// editProgram sends the graph, and with it the text, of the program after a change.
func editProgram(ctx context.Context, call Call, program *compose.Outline, params EditParams) (err error) {
	w := call.Workspace
	switch {
	case params.Gesture != nil && program.File == nil:
		return phrase.Error("the composer writes Python, and this program is in another language")
	case params.Gesture != nil:
		result, err := params.Gesture.Apply(program)
		if err != nil {
			return err
		}
		edited := graphOf(w, result.Outline)
		if result.Node != nil {
			edited.Subject = &result.Node.ID
		}
		call.Send(edited)
		return nil
	case params.Settings != nil:
		w.Program, err = edit.Set(w, call.runner().SettingsMade(ctx), params.Settings...)
	case params.Knob != nil:
		w.Program, err = edit.Turn(w, params.Knob.Line, params.Knob.Value)
	}
	if err == nil && w.Program != program.Source {
		program, err = edit.Outline(w)
	}
	if err == nil {
		call.Send(graphOf(w, program))
	}
	return err
}

type FormParams struct {
	// Node is the node to edit. Without one, Entry is the node to make.
	Node   *int       `json:"node,omitempty"`
	Entry  form.Entry `json:"entry,omitzero"`
	Inputs []int      `json:"inputs"`
}

func (call Call) runner() preview.Runner {
	return preview.Runner{Workspace: call.Workspace, Limits: call.Limits}
}

// askFor sends the form of a node, with suggestions that fit its inputs' records.
func askFor(ctx context.Context, call Call, program *compose.Outline, params FormParams) error {
	exists := func(id int) bool { return 0 <= id && id < len(program.Nodes) }
	around := form.Surroundings{Program: program}
	for _, file := range call.Workspace.Files {
		around.Files = append(around.Files, file.Name)
	}
	for _, id := range params.Inputs[:min(len(params.Inputs), 2)] {
		if exists(id) {
			around.Incoming = append(around.Incoming, call.runner().Peek(ctx, program, program.Nodes[id]))
		}
	}
	if params.Node != nil && exists(*params.Node) {
		call.Send(around.Of(program.Nodes[*params.Node]))
		return ctx.Err()
	}
	blank, err := around.New(params.Entry.On, params.Entry.Operator, params.Entry.Recipe)
	if err != nil {
		return err
	}
	call.Send(blank)
	return ctx.Err()
}

// Preview is the code that a gesture would write, and a sample of what that would hold.
type Preview struct {
	Code   string         `json:"code"`
	Sample compose.Sample `json:"sample"`
}

func tryOut(ctx context.Context, call Call, program *compose.Outline, request form.Request) error {
	result, err := request.Apply(program)
	if err != nil || result.Node == nil {
		return err
	}
	call.Send(Preview{result.Node.Span().Text(result.Source), call.runner().Peek(ctx, result.Outline, result.Node)})
	return ctx.Err()
}

// listColumns sends the columns of the program's DataFrames, for completion.
func listColumns(ctx context.Context, call Call, program *compose.Outline, _ struct{}) error {
	columns, err := call.runner().Columns(ctx, program)
	for _, column := range columns {
		call.Send(column)
	}
	return err
}

// listTables sends the tables and views that the program leaves, for completion. Those before a failure are still worth having.
func listTables(ctx context.Context, call Call, _ struct{}) error {
	model := run.New()
	_ = engine.Run(ctx, call.Workspace, trace.Focus{Tables: true}, model.Add, engine.WithLimits(call.Limits))
	for _, table := range model.Tables {
		call.Send(table)
	}
	return ctx.Err()
}
