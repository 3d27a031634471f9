// Package compose edits a program's text as the user works on its graph.
//
// [Apply] carries out a [Gesture] and [Set] gives a config key a value. Both
// change only the text that they must, so comments and layout stay. Each works
// on a draft (draft.go) that is outlined afresh after every small edit.
//
//	add.go        new nodes: after a node, in an edge, or as a copy
//	change.go     other arguments, operators, inputs, names and caching
//	delete.go     taking nodes out
//	setting.go    config keys
//	probe.go      code that looks at a node, for previews; sample.go is what it finds
//	calls.go      writing a call
//	chains.go     putting links into a method chain, and taking them out
//	variables.go  naming a node, so that another statement can use it
//	lines.go      whole statements
//	outline*.go   [ReadOutline] finds the graph in the text, without running it
//	knob.go       the literals that have sliders
//
// Package form asks the user for a gesture's arguments.
package compose

import (
	"shufflescope/engine/phrase"
)

// Verb is a kind of gesture.
type Verb string

// The verbs, with the fields of a [Gesture] that each reads.
const (
	Source    Verb = "source"    // On, Operator, Args, Name
	Add       Verb = "add"       // a new reader of Node: Operator, Args, Other, Name
	Insert    Verb = "insert"    // a new node in the edge to Node's Input: Operator, Args, Other
	Change    Verb = "change"    // Node's Operator and Args
	Rewire    Verb = "rewire"    // Node's Input becomes Other
	Rename    Verb = "rename"    // Node's variable becomes Name
	Cache     Verb = "cache"     // marks Node, or unmarks it
	Duplicate Verb = "duplicate" // a copy of Node, with the same inputs
	Delete    Verb = "delete"    // Node's readers get its first input; a source takes them with it
)

// Gesture is one change to the graph. Nodes go by their ids in the program's outline.
type Gesture struct {
	Verb  Verb `json:"verb"`
	Node  int  `json:"node,omitempty"`
	Input int  `json:"input,omitempty"`
	// Other is the second input of a join, a union and their like.
	Other *int `json:"other,omitempty"`
	// On is the class that a source belongs to, such as SparkContext.
	On       string `json:"on,omitempty"`
	Operator string `json:"operator,omitempty"`
	// Args are Python text, by outline.Key. An empty one is left out of the call.
	// Change leaves alone the arguments that Args does not mention.
	Args map[string]string `json:"args,omitempty"`
	Name string            `json:"name,omitempty"`
	// Hint, if set, is the join strategy hint for a DataFrame join's right side; "" removes it.
	Hint *string `json:"hint,omitempty"`
}

// Result is a program after a gesture.
type Result struct {
	*Outline
	// Node is the node that the gesture made or changed, or nil.
	Node *Node
}

// Apply carries out a gesture. Its error says, for the user, why it cannot be done.
func Apply(program string, g Gesture) (Result, error) {
	return rework(program, func(d *draft) handle {
		subject := d.perform(g)
		if g.Hint != nil && subject != nobody {
			d.hint(subject, *g.Hint)
		}
		if subject != nobody && len(g.Args) > 0 {
			d.importFor(subject)
		}
		return subject
	})
}

func (d *draft) perform(g Gesture) handle {
	if g.Verb == Source {
		return d.source(g)
	}
	node, other := d.handleOf(g.Node), nobody
	if g.Other != nil {
		other = d.handleOf(*g.Other)
	}
	if g.Verb != Add {
		d.mustBeEditable(node)
	}
	if inputs := d.node(node).Inputs; (g.Verb == Insert || g.Verb == Rewire) && (g.Input < 0 || g.Input >= len(inputs)) {
		refuse("{{.label}} has no input {{.input}}", "label", d.node(node).Label(), "input", g.Input+1)
	}
	switch g.Verb {
	case Add:
		return d.add(node, other, g)
	case Insert:
		return d.insert(node, other, g)
	case Change:
		return d.change(node, other, g)
	case Rewire:
		d.rewire(node, g.Input, other)
	case Rename:
		d.rename(node, g.Name)
	case Cache:
		d.toggleCache(node)
	case Duplicate:
		return d.duplicate(node)
	case Delete:
		d.delete(node)
		return nobody
	default:
		refuse("there is no gesture {{quote .verb}}", "verb", g.Verb)
	}
	return node
}

// refusal is thrown from deep inside a gesture, and is its error.
type refusal struct{ error }

func refuse(text phrase.Phrase, args ...any) { panic(refusal{phrase.Error(text, args...)}) }

func rework(program string, work func(*draft) handle) (result Result, err error) {
	read, err := ReadOutline(program)
	if err != nil {
		return Result{}, phrase.Error("mend the program first: {{.cause}}", "cause", err)
	}
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case refusal:
			err = thrown.error
		default:
			panic(thrown)
		}
	}()
	d := newDraft(read)
	if subject := work(d); subject != nobody {
		result.Node = d.node(subject)
	}
	result.Outline = d.Outline
	return result, nil
}
