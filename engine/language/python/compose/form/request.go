package form

import (
	"maps"

	"shufflescope/engine/language/python/compose"
)

// Request is a gesture as a form sends it.
type Request struct {
	compose.Gesture
	// Recipe is the form's Entry.Recipe. With one, Args are that form's values.
	Recipe string `json:"recipe,omitempty"`
}

// Apply carries out the request.
func (r Request) Apply(program *compose.Outline) (compose.Result, error) {
	if recipe := findRecipe(r.Recipe); recipe != nil {
		args, err := recipe.write(maps.Collect(maps.All(r.Args)))
		if err != nil {
			return compose.Result{}, err
		}
		if r.Verb == compose.Change && 0 <= r.Node && r.Node < len(program.Nodes) {
			// Data that the user has not touched keeps its spelling.
			if shown := recipe.recognize(program, program.Nodes[r.Node]); shown != nil {
				before, _ := recipe.write(shown)
				maps.DeleteFunc(args, func(key, text string) bool { old, had := before[key]; return had && old == text })
			}
		}
		r.Args = args
	}
	return compose.Apply(program.Source, r.Gesture)
}
