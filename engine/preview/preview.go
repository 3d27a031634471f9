// Package preview looks at the data in one node of a program. It runs a copy of
// the program that stops at that node and calls peek.py on it.
package preview

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine"
	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

//go:embed peek.py
var peek string

// Runner runs copies of a workspace with other programs.
type Runner struct {
	Workspace workspace.Workspace
	Limits    engine.Limits
}

// Peek samples a node of a program.
func (r Runner) Peek(ctx context.Context, program *compose.Outline, n *compose.Node) compose.Sample {
	sample := compose.Sample{Label: n.Label(), Node: n}
	joined := value.Mapped(program.Joined(n), func(name string) string { return fmt.Sprintf("(%q, lambda: %s)", name, name) })
	probed, err := compose.Probe(program.Source, func(variable string) string {
		if variable == "" {
			return "raise SystemExit"
		}
		return peek + "shufflescope_peek(" + variable + ", [" + strings.Join(joined, ", ") + "])\nraise SystemExit"
	}, n.ID)
	if err != nil {
		sample.Problem = err.Error()
		return sample
	}
	shown := n.Statement.Extent()
	output, err := r.run(ctx, probed, func(at trace.Span) bool { return n.Yields != "" || shown.From <= at.From && at.From < shown.To })
	var failure *trace.Failure
	switch messages := messagesIn(output); {
	case n.Yields != "" && len(messages) > 0:
		if err := json.Unmarshal([]byte(messages[0]), &sample); err != nil {
			sample.Problem = err.Error()
		}
	case errors.As(err, &failure):
		sample.Problem = describe(failure)
	case n.Yields != "":
		sample.Problem = phrase.Say("The program does not reach this node.")
	default:
		sample.Output = strings.ToValidUTF8(output[:min(len(output), longestOutput)], "")
	}
	return sample
}

const longestOutput = 2000

// Columns returns the columns of the DataFrames that the program keeps in variables.
func (r Runner) Columns(ctx context.Context, program *compose.Outline) ([]compose.Column, error) {
	var frames []int
	for _, n := range program.Nodes {
		if n.Yields == operators.DataFrame && n.Variable != nil && n.Locked == "" && len(frames) < mostFrames {
			frames = append(frames, n.ID)
		}
	}
	if len(frames) == 0 {
		return nil, nil
	}
	probed, err := compose.Probe(program.Source, func(variable string) string {
		return `print("".join("\0" + " ".join(column[::-1]) + "\0" for column in ` + variable + `.dtypes))`
	}, frames...)
	if err != nil {
		return nil, err
	}
	// The columns that come before a failure are still worth having.
	output, _ := r.run(ctx, probed, func(trace.Span) bool { return true })
	var columns []compose.Column
	for _, message := range messagesIn(output) {
		kind, name, _ := strings.Cut(message, " ")
		if !slices.ContainsFunc(columns, func(c compose.Column) bool { return c.Name == name }) {
			columns = append(columns, compose.Column{Name: name, Type: kind})
		}
	}
	return columns, ctx.Err()
}

const mostFrames = 50

// SettingsMade runs the program to see where it changes its settings. Those before a failure are still worth having.
func (r Runner) SettingsMade(ctx context.Context) []trace.Configured {
	model := run.New()
	_ = engine.Run(ctx, r.Workspace, trace.Focus{}, model.Add, engine.WithLimits(r.Limits))
	return model.Configured
}

func (r Runner) run(ctx context.Context, program string, wanted func(trace.Span) bool) (string, error) {
	w, model := r.Workspace, run.New()
	w.Program, w.Faults = program, nil
	var output strings.Builder
	model.Watch(func(change run.Change) {
		if printed, ok := change.(run.Printed); ok && !printed.Aside && wanted(printed.Span) {
			output.WriteString(printed.Text)
		}
	})
	err := engine.Run(ctx, w, trace.Focus{}, model.Add, engine.WithLimits(r.Limits))
	return output.String(), err
}

// messagesIn returns the texts that stand between pairs of NUL characters.
func messagesIn(output string) (messages []string) {
	parts := strings.Split(output, "\x00")
	for i := 1; i+1 < len(parts); i += 2 {
		messages = append(messages, parts[i])
	}
	return messages
}

// describe leaves out the line, which is one of the copy's.
func describe(failure *trace.Failure) string {
	unplaced := *failure
	unplaced.Span = trace.Span{}
	text := unplaced.Error()
	if failure.Task != nil && failure.Task.Record != "" {
		text = phrase.Say("{{.text}}, at the record {{.record}}", "text", strings.TrimSuffix(text, "."), "record", failure.Task.Record)
	}
	return phrase.Sentences(phrase.Say("{{.reason}}.", "reason", strings.TrimSuffix(text, ".")), failure.Hint)
}
