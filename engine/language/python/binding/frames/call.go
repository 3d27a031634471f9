package frames

import (
	"maps"
	"math"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/phrase"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

// call is one call of the API. It reads arguments by the names of their parameters.
type call struct {
	*columnReader
	python python.Call
}

// methods binds names to one class. A method returns a Python value, or a logical.Plan for a new DataFrame.
type methods[T any] map[string]func(self T, c *call) any

// derived is a DataFrame, or an object such as its writer.
type derived interface{ source() *frame }

// unfinished says what is missing when a program takes one of these for a DataFrame.
var unfinished = map[operators.Receiver]phrase.Phrase{
	operators.GroupedData:     session.NeedsAggregates,
	operators.DataFrameReader: `Nothing has been read yet. Name the data, with .csv("path") or .load("path"), before .{{.name}}.`,
	operators.DataFrameWriter: "{{.name}} belongs to the DataFrame, so it must come before .write.",
}

// bind gives a class every method and property that package operators declares for it.
func bind[T any](class *python.Class, receiver operators.Receiver, tables ...methods[T]) {
	all := methods[T]{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	if hint, ok := unfinished[receiver]; ok {
		class.Advise = func(name string) string {
			if _, ofFrames := operators.Find(operators.DataFrame, name); ofFrames {
				return hint.With("name", name)
			}
			return ""
		}
	}
	for _, operator := range operators.Of(receiver) {
		method := all[operator.Name]
		bound := func(pc python.Call) value.Value {
			c := newCall(pc, operator.Name)
			do := func() any { return method(pc.Self.(T), c) }
			defer c.Enter()()
			if !operator.IsTraced() {
				return do()
			}
			return c.traced(operator.Kind == operators.Action, do)
		}
		if operator.IsProperty() {
			class.Property(operator.Name, bound)
		} else {
			class.Method(operator.Name, operator.Parameters(), bound)
		}
	}
}

func newCall(pc python.Call, operator string) *call {
	c := &call{columnReader: newColumnReader(pc.In), python: pc}
	c.Operator = operator
	return c
}

// traced makes the call known to the trace.
func (c *call) traced(action bool, do func() any) (result value.Value) {
	for _, v := range append([]value.Value{c.python.Self}, c.python.Args...) {
		if v, ok := v.(derived); ok {
			c.Frames = append(c.Frames, v.source().ID)
		}
	}
	err := c.In.Try(func() { result = c.Perform(action, do, c.wrap) })
	if err != nil {
		panic(asSeenByDriver(err))
	}
	return result
}

func (c *call) wrap(f *session.Frame) value.Value { return Wrap(driver.Of(c.In), f) }

func (c *call) arg(name string) value.Value    { return c.python.Arg(name) }
func (c *call) given(name string) bool         { return c.python.Given(c.python.Position(name)) }
func (c *call) flag(name string) bool          { return c.python.Bool(c.python.Position(name)) }
func (c *call) text(name string) string        { return textArgument(c.arg(name), name) }
func (c *call) rest(name string) []value.Value { return c.python.Rest(c.python.Position(name)) }
func (c *call) named(name string) []ast.Expr   { return c.allNamed(c.rest(name)) }

func (c *call) tableName(parameter string) *ast.Name { return c.TableName(c.text(parameter)) }

func (c *call) keywords(name string) []python.Keyword {
	return c.python.Keywords(c.python.Position(name))
}

func (c *call) whole(name string) int64 { return typed[int64](c.arg(name), "NOT_INT", name, "an int") }

// rowCount reads the number of rows to keep.
func (c *call) rowCount(name string) int {
	return c.RowCount(c.whole(name))
}

// texts reads a string, or a list of strings. None is no strings.
func (c *call) texts(name string) []string {
	if !c.given(name) {
		return nil
	}
	items := spread([]value.Value{c.arg(name)})
	return value.Mapped(spread(items), func(item value.Value) string { return textArgument(item, name) })
}

func (c *call) seed() int64 {
	if c.given("seed") {
		return c.whole("seed")
	}
	return c.NewSeed() & math.MaxInt64
}

func (c *call) other() logical.Plan {
	return typed[*frame](c.arg("other"), "NOT_DATAFRAME", "other", "a DataFrame").Plan
}

// textArgument reads an argument that must be a string.
func textArgument(v value.Value, parameter string) string {
	return typed[string](v, "NOT_STR", parameter, "a str")
}

// typed reads an argument that must be a T.
func typed[T any](v value.Value, condition, parameter, wanted string) T {
	t, ok := v.(T)
	if !ok {
		panic(wrongType(condition, parameter, wanted, v))
	}
	return t
}

func wrongType(condition, parameter, wanted string, given value.Value) *value.Exception {
	return value.Errorf("PySparkTypeError", "[%s] Argument `%s` should be %s, got %s.", condition, parameter, wanted, value.TypeName(given))
}
