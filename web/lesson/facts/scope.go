package facts

import (
	"context"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/stdlib"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// Scope evaluates Python in which a run's facts are the global names. It must be closed.
type Scope struct {
	in     *python.Interpreter
	result value.Value
}

// NewScope returns the scope of a run. If original is not nil, it is there under that name.
func NewScope(ctx context.Context, run, original *Run) *Scope {
	s := &Scope{in: python.New(ctx, python.Config{Modules: stdlib.Modules()})}
	for name, field := range fieldsOf(reflect.ValueOf(*run)) {
		s.in.SetGlobal(name, toPython(field))
	}
	s.in.SetGlobal("original", toPython(reflect.ValueOf(original)))
	s.Define("__give", "result", func(c python.Call) value.Value {
		s.result = c.Args[0]
		return nil
	})
	return s
}

// Close releases the interpreter.
func (s *Scope) Close() { s.in.Close() }

// Define adds a function.
func (s *Scope) Define(name, parameters string, fn func(python.Call) value.Value) {
	s.in.SetGlobal(name, python.NewBuiltin(name, parameters, fn))
}

// Run runs statements.
func (s *Scope) Run(statements string) *python.Error { return s.in.Run(statements) }

// Evaluate returns an expression's value.
func (s *Scope) Evaluate(expression string) (value.Value, *python.Error) {
	s.result = nil
	err := s.in.Run("_ = __give((" + expression + "\n))")
	return s.result, err
}

// record is one of this package's structs, as Python sees it.
type record struct {
	python.Header
	of reflect.Value
}

var recordClass = python.NewClass("Facts")

func init() {
	recordClass.Method("__getattr__", "name", func(c python.Call) value.Value {
		of := c.Self.(record).of
		fields := fieldsOf(of)
		if field, ok := fields[c.Str(0)]; ok {
			return toPython(field)
		}
		var names []string
		for _, field := range reflect.VisibleFields(of.Type()) {
			names = append(names, snakeCase(field.Name))
		}
		panic(value.Errorf("AttributeError", "a %s has no fact %q", of.Type().Name(), c.Str(0)).WithWordedHint(phrase.DidYouMean(c.Str(0), names)))
	})
}

func fieldsOf(of reflect.Value) map[string]reflect.Value {
	fields := map[string]reflect.Value{}
	for _, field := range reflect.VisibleFields(of.Type()) {
		if !field.Anonymous {
			fields[snakeCase(field.Name)] = of.FieldByIndex(field.Index)
		}
	}
	return fields
}

var wordStart = regexp.MustCompile(`([a-z])([A-Z])`)

func snakeCase(name string) string {
	return strings.ToLower(wordStart.ReplaceAllString(name, "${1}_$2"))
}

func toPython(v reflect.Value) value.Value {
	switch v.Kind() {
	case reflect.Invalid:
		return nil
	case reflect.Pointer, reflect.Interface:
		return toPython(v.Elem())
	case reflect.Struct:
		return record{python.Header{Type: recordClass}, v}
	case reflect.Slice:
		list := value.NewList()
		for _, item := range v.Seq2() {
			list.Items = append(list.Items, toPython(item))
		}
		return list
	case reflect.Map:
		dict := value.NewDict()
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		for _, key := range keys {
			dict.Set(key.String(), toPython(v.MapIndex(key)))
		}
		return dict
	case reflect.Int, reflect.Int64:
		return v.Int()
	}
	return v.Interface()
}
