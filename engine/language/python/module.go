package python

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// Loader makes a module, when a program first imports it.
type Loader func(in *Interpreter) *Module

// Module is a module of one run's.
type Module struct {
	Name string
	// Complete is set if the module has every name that the real one has, or
	// lists it in Lacks. In any other, an unknown name is taken to be unsupported.
	Complete bool
	// Anything, if set, is each member that the module was not given, and each module under it is like it.
	Anything Value
	// Advice is the next step for a program that uses what the module lacks.
	Advice phrase.Phrase

	members map[string]Value
	// borrowed holds, for a name that this module imports for its own use, the module that it comes from.
	borrowed map[string]string
	lacks    []string
}

var moduleClass = NewClass("module")

// NewModule returns an empty module.
func NewModule(name string) *Module {
	return &Module{Name: name, members: map[string]Value{"__name__": name}, borrowed: map[string]string{}}
}

// Set gives the module a member.
func (m *Module) Set(name string, v Value) { m.members[name] = v }

// Define adds a function. Its parameters are as for [NewBuiltin].
func (m *Module) Define(name, parameters string, fn func(Call) Value) {
	m.Set(name, NewBuiltin(name, parameters, fn))
}

// Borrows names members of another module that the real one imports for its own use. A program
// can import them from here too, though not by *. With from empty, the names are modules.
func (m *Module) Borrows(from string, names ...string) {
	for _, name := range names {
		m.borrowed[name] = from
	}
}

// Lacks names members that the real module has, so that using one is reported as unsupported.
// A * stands for any letters.
func (m *Module) Lacks(names ...string) { m.lacks = append(m.lacks, names...) }

// Names returns the names of the members, sorted.
func (m *Module) Names() []string { return slices.Sorted(maps.Keys(m.members)) }

// Class returns the class of modules.
func (m *Module) Class() *Class { return moduleClass }

// TypeName returns "module".
func (m *Module) TypeName() string { return "module" }

// Repr returns repr(m).
func (m *Module) Repr() string { return "<module '" + m.Name + "'>" }

// Import returns a module by its dotted name.
func (in *Interpreter) Import(name string) *Module {
	module, ok := in.findModule(name)
	if ok {
		return module
	}
	known := slices.Sorted(maps.Keys(in.Modules))
	err := Unsupported("the module {{.name}}", "name", name).WithWordedHint(phrase.DidYouMean(name, known))
	if top, _, _ := strings.Cut(name, "."); in.Modules[top] != nil && in.Import(top).Advice != "" {
		err.Hint = in.Import(top).Advice.String()
	} else if err.Hint == "" {
		known = slices.DeleteFunc(known, func(name string) bool { return strings.ContainsAny(name, "._") })
		err.Hint = phrase.Say("A program is one file, and can import {{.known}}.", "known", strings.Join(known, ", "))
	}
	panic(err)
}

// findModule also finds a package that has only submodules.
func (in *Interpreter) findModule(name string) (*Module, bool) {
	if module, ok := in.modules[name]; ok {
		return module, true
	}
	if load, ok := in.Modules[name]; ok {
		in.modules[name] = load(in)
		return in.modules[name], true
	}
	if top, _, _ := strings.Cut(name, "."); in.Modules[top] != nil && in.Import(top).Anything != nil {
		in.modules[name] = NewModule(name)
		in.modules[name].Anything = in.Import(top).Anything
		return in.modules[name], true
	}
	for other := range in.Modules {
		if strings.HasPrefix(other, name+".") {
			in.modules[name] = NewModule(name)
			return in.modules[name], true
		}
	}
	return nil, false
}

func (in *Interpreter) member(m *Module, name string) (Value, bool) {
	if v, ok := m.members[name]; ok {
		return v, true
	}
	if from, ok := m.borrowed[name]; ok && from == "" {
		return in.Import(name), true
	} else if ok {
		return in.Attr(in.Import(from), name), true
	}
	if m.Anything != nil {
		return m.Anything, true
	}
	if submodule, ok := in.findModule(m.Name + "." + name); ok {
		return submodule, true
	}
	return nil, false
}

// missing is the error for a name that the module lacks. mistake is the one to use if the real module lacks it too.
func (m *Module) missing(name string, mistake *value.Exception) *value.Exception {
	if slices.ContainsFunc(m.lacks, func(pattern string) bool { matches, _ := path.Match(pattern, name); return matches }) {
		return Unsupported("{{.name}}.{{.otherName}}", "name", m.Name, "otherName", name)
	}
	hint := cmp.Or(m.Advice.String(), phrase.DidYouMean(name, m.Names()))
	if m.Complete {
		return mistake.WithWordedHint(hint)
	}
	return Unsupported("{{.name}}.{{.otherName}}", "name", m.Name, "otherName", name).WithWordedHint(hint)
}
