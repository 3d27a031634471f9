package stdlib

import (
	"fmt"
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

type warningFilter struct {
	action            string
	message, category Value
}

type warningState struct {
	// filters has the newest first.
	filters []warningFilter
	shown   map[string]bool
}

func warningsOf(in *interpreter) *warningState {
	type key struct{}
	return python.PerProcess(in, key{}, func(int64) *warningState { return &warningState{shown: map[string]bool{}} })
}

func loadWarnings(in *interpreter, m *module) {
	filter := python.ReturningNone(func(c call) {
		if !slices.Contains([]string{"error", "ignore", "always", "default", "module", "once"}, c.Str(0)) {
			panic(value.Errorf("AssertionError", "invalid action: %s", value.Repr(c.Args[0])))
		}
		added := warningFilter{c.Str(0), argOr(c, c.Position("message"), ""), argOr(c, c.Position("category"), in.Builtin("Warning"))}
		warningsOf(in).filters = append([]warningFilter{added}, warningsOf(in).filters...)
	})
	m.Define("filterwarnings", "action, message='', category=None", filter)
	m.Define("simplefilter", "action, category=None", filter)
	m.Define("catch_warnings", "", func(call) Value {
		earlier := warningsOf(in).filters
		return scopeOf(nil, func() { warningsOf(in).filters = earlier })
	})
	m.Define("warn", "message, category=None", python.ReturningNone(warn))
}

func warn(c call) {
	in, state, text, action := c.In, warningsOf(c.In), value.Str(c.Args[0]), "default"
	category := as[*python.Class](argOr(c, 1, in.Builtin("UserWarning")), "a Warning subclass")
	for _, f := range slices.Backward(state.filters) {
		if in.Call2(in.Builtin("issubclass"), category, f.category).(bool) && in.CallMethod(in.Import("re"), "match", f.message, text, int64(ignoreCase)) != nil {
			action = f.action
		}
	}
	line := fmt.Sprintf("%s:%d: %s: %s\n", in.Name, in.Site().Whole.Line, category.Name, text)
	if action == "error" {
		panic(value.Errorf(category.Name, "%s", text))
	} else if action == "always" || action != "ignore" && !state.shown[line] {
		state.shown[line] = true
		writeTo(in, "stderr", line)
	}
}
