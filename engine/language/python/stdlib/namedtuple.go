package stdlib

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/value"
)

// record is a tuple whose items have names.
type record struct {
	python.Header
	// label is what its repr starts with.
	label string
	names []string
	items value.Tuple
	visit visit
}

func newRecord(class *python.Class, label string, names []string, items value.Tuple) *record {
	return &record{Header: python.Header{Type: class}, label: label, names: names, items: items}
}

func (r *record) Tuple() value.Tuple { return r.items }

func (r *record) named() []python.Keyword {
	named := make([]python.Keyword, len(r.names))
	for i, name := range r.names {
		named[i] = python.Keyword{Name: name, Value: r.items[i]}
	}
	return named
}

func (r *record) Repr() string {
	if text, ok := r.Type.Overridden("__repr__", r); ok {
		return value.Str(text)
	}
	defer r.visit.enter(r)()
	return callText(r.label, nil, r.named()...)
}

func (r *record) Str() string {
	if text, ok := r.Type.Overridden("__str__", r); ok {
		return value.Str(text)
	}
	return r.Repr()
}

func (r *record) CopyWith(c *value.Copier) Value { return r.holding(c.Copy(r.items).(value.Tuple)) }

func (r *record) holding(items value.Tuple) *record {
	return newRecord(r.Type, r.label, r.names, items)
}

// builtinRecord makes a class such as time.struct_time. It returns a record without items, which [record.holding] fills.
func builtinRecord(name, label, fields string) *record {
	class, names := python.NewClass(name, python.TupleClass), strings.Fields(fields)
	addFields(class, names)
	return newRecord(class, label, names, nil)
}

func addFields(class *python.Class, names []string) {
	for i, name := range names {
		python.PropertyOf(class, name, func(r *record) Value { return r.items[i] })
	}
}

var identifierSyntax = regexp.MustCompile(`^[\pL_][\pL\pM\p{Nd}_]*$`)

func isIdentifier(name string) bool { return identifierSyntax.MatchString(name) }

// nameProblem says what is wrong with a field's name, if anything is.
func nameProblem(name string, earlier []string) string {
	switch {
	case !isIdentifier(name):
		return "Type names and field names must be valid identifiers"
	case syntax.IsKeyword(name):
		return "Type names and field names cannot be a keyword"
	case name[0] == '_':
		return "Field names cannot start with an underscore"
	case slices.Contains(earlier, name):
		return "Encountered duplicate field name"
	}
	return ""
}

// nameList takes a sequence of names, or one string with spaces or commas between them.
func nameList(in *interpreter, v Value) []string {
	if text, ok := v.(string); ok {
		return strings.Fields(strings.ReplaceAll(text, ",", " "))
	}
	return value.Mapped(in.Items(v), value.Str)
}

func namedTuple(c call) Value {
	name, names := value.Str(c.Args[0]), nameList(c.In, c.Args[1])
	if problem := nameProblem(name, nil); problem != "" && !strings.HasPrefix(name, "_") {
		panic(value.ValueError("%s: %s", problem, value.Repr(name)))
	}
	for i, field := range names {
		if problem := nameProblem(field, names[:i]); problem != "" && c.Bool(2) {
			names[i] = fmt.Sprint("_", i)
		} else if problem != "" {
			panic(value.ValueError("%s: %s", problem, value.Repr(field)))
		}
	}
	defaults := c.In.Items(argOr(c, 3, value.Tuple{}))
	if len(defaults) > len(names) {
		panic(value.TypeError("Got more default values than field names"))
	}
	return recordClass(c.In, name, names, defaults)
}

// recordClass makes a class of named tuples. The defaults are those of the last fields.
func recordClass(in *interpreter, name string, names []string, defaults []Value) *python.Class {
	class, fallbacks, parameters := in.DefineClass(name, python.TupleClass), value.NewDict(), slices.Clone(names)
	for i, initial := range defaults {
		at := len(names) - len(defaults) + i
		fallbacks.Set(names[at], initial)
		parameters[at] += "=..."
	}
	class.Set("__new__", python.NewBuiltin(name+".__new__", "_cls, "+strings.Join(parameters, ", "), func(c call) Value {
		actual, items := as[*python.Class](c.Args[0], "type"), slices.Clone(c.Args[1:])
		for i := range items {
			if c.Omitted(i + 1) {
				items[i], _ = fallbacks.Get(names[i])
			}
		}
		return newRecord(actual, actual.Name, names, items)
	}))
	addFields(class, names)
	class.Set("_fields", value.TupleOf(names))
	class.Set("__match_args__", value.TupleOf(names))
	class.Set("_field_defaults", fallbacks)
	class.Set("_make", in.Call1(in.Builtin("classmethod"), python.NewBuiltin("_make", "cls, iterable", func(c call) Value {
		items := c.In.Items(c.Args[1])
		if len(items) != len(names) {
			panic(value.TypeError("Expected %d arguments, got %d", len(names), len(items)))
		}
		return c.In.Call(c.Args[0], items...)
	})))
	python.GetterOf(class, "_asdict", func(r *record) Value { return dictOf(r.named()) })
	python.MethodOf(class, "_replace", "**changes", (*record).replace)
	return class
}

func (r *record) replace(c call) Value {
	items := slices.Clone(r.items)
	var unknown []string
	for _, change := range c.Keywords(0) {
		if at := slices.Index(r.names, change.Name); at >= 0 {
			items[at] = change.Value
		} else {
			unknown = append(unknown, change.Name)
		}
	}
	if unknown != nil {
		panic(value.ValueError("Got unexpected field names: %s", value.Repr(value.ListOf(unknown))))
	}
	return r.holding(items)
}
