package python

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// classVariable holds, within a class body and its methods, the class.
const classVariable = "__class__"

func (c *compiler) variable(name string) *variable {
	if v := c.scope.find(name); v != nil {
		return v
	}
	if c.globals[name] == nil {
		c.globals[name] = &variable{name: name, global: c.in.global(name), inCell: true}
	}
	return c.globals[name]
}

// cellOf finds the cell of a variable that has one.
func (c *compiler) cellOf(v *variable) func(*frame) *cell {
	switch u, slot := c.scope.unit, v.slot; {
	case v.global != nil && u.isProgram:
		return func(*frame) *cell { return v.global }
	case v.unit == u:
		return func(f *frame) *cell { return f.slots[slot].(*cell) }
	}
	i := c.scope.unit.capture(v)
	return func(f *frame) *cell { return f.cells[i] }
}

func (c *compiler) isClassAttribute(name string) bool {
	return c.scope.kind == classScope && c.scope.declared[name] == "" && slices.Contains(c.scope.attributes, name)
}

func (c *compiler) load(name string, node syntax.Node) expr {
	outer := c.loadVariable(c.variable(name), c.site(node))
	if !c.isClassAttribute(name) {
		return outer
	}
	class := c.load(classVariable, node)
	return func(f *frame) Value {
		if v, ok := class(f).(*Class).members().attributes[name]; ok {
			return v
		}
		return outer(f)
	}
}

func (c *compiler) loadVariable(v *variable, at site) expr {
	slot, within := v.slot, c.scope
	if !v.inCell {
		return func(f *frame) Value {
			found := f.slots[slot]
			if isUnbound(found) {
				f.in.at = at
				panic(f.in.unboundError(v, within))
			}
			return found
		}
	}
	builtin, isBuiltin := builtins[v.name]
	cellIn := c.cellOf(v)
	load := func(f *frame) Value {
		found := cellIn(f).value
		if !isUnbound(found) {
			return found
		}
		if !isBuiltin || v.global == nil {
			f.in.at = at
			panic(f.in.unboundError(v, within))
		}
		return builtin
	}
	i := slices.Index(within.unit.free, v)
	if i < 0 || isBuiltin {
		return load
	}
	return func(f *frame) Value {
		if found := f.cells[i].value; !isUnbound(found) {
			return found
		}
		return load(f)
	}
}

func (in *Interpreter) unboundError(v *variable, within *scope) *value.Exception {
	switch {
	case v.unit == within.unit:
		return value.Errorf("UnboundLocalError", "cannot access local variable '%s' where it is not associated with a value", v.name).
			WithHint("Assigning to {{.name}} anywhere in a function makes it local to that function. Assign it first, or declare it global.", "name", v.name)
	case v.global == nil:
		return value.Errorf("NameError", "cannot access free variable '%s' where it is not associated with a value in enclosing scope", v.name)
	case slices.Contains(lackingBuiltins, v.name):
		return Unsupported("the built-in {{.name}}", "name", v.name)
	}
	for _, module := range in.starred {
		if slices.Contains(module.lacks, v.name) {
			return Unsupported("{{.name}}.{{.otherName}}", "name", module.Name, "otherName", v.name)
		}
	}
	err := value.Errorf("NameError", "name '%s' is not defined", v.name)
	if modern, ok := python2Names[v.name]; ok {
		return err.WithHint("This looks like Python 2. In Python 3, use {{.modern}}.", "modern", modern)
	}
	if instead, ok := notebookNames[v.name]; ok {
		return Unsupported("{{.name}}, which some notebooks predefine", "name", v.name).WithHint(instead)
	}
	if _, ok := in.Modules[v.name]; ok {
		return err.WithHint("Add the line: import {{.name}}", "name", v.name)
	}
	err.Hint = cmp.Or(phrase.DidYouMean(v.name, in.visibleNames(within)), phrase.DidYouMean(v.name, builtinsLike(v.name)))
	if err.Hint == "" || !isUnbound(v.global.value) {
		err.Hint = phrase.Say("Define or import it before this line runs.")
	}
	if module := in.moduleWith(v.name); module != "" {
		err.WithHint("Add the line: from {{.module}} import {{.name}}", "module", module, "name", v.name)
	}
	return err
}

// moduleWith returns the module with the shortest name that has a member, or "".
func (in *Interpreter) moduleWith(member string) (found string) {
	if len(member) < 3 {
		return ""
	}
	for _, name := range slices.Sorted(maps.Keys(in.Modules)) {
		if found != "" && len(name) >= len(found) {
			continue
		}
		quiet := in.OnNote
		in.OnNote = nil
		if _, ok := in.Modules[name](in).members[member]; ok {
			found = name
		}
		in.OnNote = quiet
	}
	return found
}

// builtinsLike leaves out those that a name resembles only by chance, as word does ord.
func builtinsLike(name string) []string {
	return slices.DeleteFunc(slices.Collect(maps.Keys(builtins)), func(builtin string) bool {
		return len(builtin) < len(name) && !strings.EqualFold(builtin[:1], name[:1])
	})
}

// visibleNames are the program's own.
func (in *Interpreter) visibleNames(within *scope) (names []string) {
	for name, global := range in.globals {
		if !isUnbound(global.value) {
			names = append(names, name)
		}
	}
	for s := within; s != nil; s = s.parent {
		names = slices.AppendSeq(names, maps.Keys(s.variables))
	}
	slices.Sort(names)
	return names
}

var python2Names = map[string]string{
	"xrange": "range", "raw_input": "input", "unicode": "str", "basestring": "str", "long": "int", "unichr": "chr",
	"reduce": "functools.reduce", "cmp": "(a > b) - (a < b)", "file": "open",
}

func (c *compiler) storeName(name string, node syntax.Node) store {
	if c.isClassAttribute(name) {
		class := c.load(classVariable, node)
		return func(f *frame, v Value) { class(f).(*Class).Set(name, v) }
	}
	target := c.variable(name)
	if slot := target.slot; !target.inCell {
		return func(f *frame, v Value) { f.slots[slot] = v }
	}
	cellIn := c.cellOf(target)
	return func(f *frame, v Value) { cellIn(f).value = v }
}

func (c *compiler) declaration(s *syntax.Declare) stmt {
	for _, name := range s.Names {
		if s.Keyword == "nonlocal" && c.scope.find(name.ID) == nil {
			panic(syntax.Errorf(name, "no binding for nonlocal '%s' found", name.ID))
		}
	}
	return nothing
}

var notebookNames = map[string]phrase.Phrase{
	"dbutils": "It exists only on Databricks. In place of a widget, assign its value. In place of dbutils.fs, add the data as a file, and read it by its name.",
}
