package service

import (
	"context"

	"shufflescope/engine/conf"
	"shufflescope/engine/language/python/binding"
	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/language/python/compose/form"
	"shufflescope/engine/phrase"
	"shufflescope/engine/preview"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/trace"
)

// catalog sends all that the composer and the editor can offer, whatever the program.
func catalog(_ context.Context, call Call, _ struct{}) error {
	var declared []operators.Operator
	for _, receiver := range binding.Receivers {
		declared = append(declared, binding.Operators(receiver)...)
	}
	call.Send(map[string]any{"palette": form.Palette(), "operators": declared, "keys": conf.Entries()})
	return nil
}

// graph is a program's outline as the page sees it.
type graph struct {
	Program string         `json:"program"`
	Nodes   []graphNode    `json:"nodes"`
	Knobs   []compose.Knob `json:"knobs,omitempty"`
	// Subject is the node that a gesture made or changed.
	Subject *int `json:"subject,omitempty"`
}

type graphNode struct {
	ID       int                `json:"id"`
	Name     string             `json:"name,omitempty"`
	Operator string             `json:"operator"`
	On       operators.Receiver `json:"on"`
	Yields   operators.Receiver `json:"yields,omitempty"`
	Span     trace.Span         `json:"span"`
	// Inputs has -1 for an input that the text does not tell.
	Inputs []int  `json:"inputs"`
	Cached bool   `json:"cached,omitempty"`
	Locked string `json:"locked,omitempty"`
}

func graphOf(program *compose.Outline) graph {
	g := graph{Program: program.Source, Nodes: []graphNode{}, Knobs: compose.Knobs(program)}
	for _, n := range program.Nodes {
		node := graphNode{
			ID: n.ID, Operator: n.Operator(), On: n.On, Yields: n.Yields, Span: trace.Span(n.Span()),
			Inputs: []int{}, Cached: n.Cached(), Locked: n.Locked.String(),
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
		program, err := compose.ReadOutline(call.Workspace.Program)
		if err != nil {
			return phrase.Error("mend the program first: {{.cause}}", "cause", err)
		}
		return serve(ctx, call, program, params)
	})
}

// editParams hold one change to the program, or none to ask for its graph as it is.
type editParams struct {
	Gesture  *form.Request   `json:"gesture"`
	Settings []trace.Setting `json:"settings"`
	Knob     *struct {
		Line  int    `json:"line"`
		Value string `json:"value"`
	} `json:"knob"`
}

// edit sends the graph, and with it the text, of the program after a change.
func edit(ctx context.Context, call Call, program *compose.Outline, params editParams) (err error) {
	text := program.Source
	switch {
	case params.Gesture != nil:
		result, err := params.Gesture.Apply(program)
		if err != nil {
			return err
		}
		edited := graphOf(result.Outline)
		if result.Node != nil {
			edited.Subject = &result.Node.ID
		}
		call.Send(edited)
		return nil
	case params.Settings != nil:
		text, err = compose.Set(text, call.runner().SettingsMade(ctx), params.Settings...)
	case params.Knob != nil:
		text, err = compose.TurnKnob(program, params.Knob.Line, params.Knob.Value)
	}
	if err == nil && text != program.Source {
		program, err = compose.ReadOutline(text)
	}
	if err == nil {
		call.Send(graphOf(program))
	}
	return err
}

type formParams struct {
	// Node is the node to edit. Without one, Entry is the node to make.
	Node   *int       `json:"node"`
	Entry  form.Entry `json:"entry"`
	Inputs []int      `json:"inputs"`
}

func (call Call) runner() preview.Runner {
	return preview.Runner{Workspace: call.Workspace, Limits: call.Limits}
}

// askFor sends the form of a node, with suggestions that fit its inputs' records.
func askFor(ctx context.Context, call Call, program *compose.Outline, params formParams) error {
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

// tryOut sends the code that a gesture would write, and a sample of what that would hold.
func tryOut(ctx context.Context, call Call, program *compose.Outline, request form.Request) error {
	result, err := request.Apply(program)
	if err != nil || result.Node == nil {
		return err
	}
	call.Send(map[string]any{
		"code":   result.Node.Span().Text(result.Source),
		"sample": call.runner().Peek(ctx, result.Outline, result.Node),
	})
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
