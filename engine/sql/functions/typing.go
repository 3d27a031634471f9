package functions

import (
	"fmt"
	"strings"
	"time"

	"shufflescope/engine/jvm"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// values are a call's arguments for one row.
type values []any

func (v values) text(i int) string       { return v[i].(string) }
func (v values) bytes(i int) []byte      { return []byte(v[i].(value.Bytes)) }
func (v values) long(i int) int64        { return v[i].(int64) }
func (v values) int(i int) int           { return int(v[i].(int64)) }
func (v values) double(i int) float64    { return v[i].(float64) }
func (v values) array(i int) types.Array { return v[i].(types.Array) }
func (v values) mapAt(i int) *types.Map  { return v[i].(*types.Map) }

// time returns a date or a timestamp, in UTC.
func (v values) time(i int) time.Time { return v[i].(interface{ Time() time.Time }).Time() }

// clock returns what a zone's clocks show at a timestamp.
func (v values) clock(i int, zone *time.Location) time.Time {
	return jvm.WallClock(v.time(i).In(zone))
}

var typeWords = map[string]*types.Type{
	"string": types.String, "int": types.Integer, "long": types.Long, "double": types.Double, "boolean": types.Boolean,
	"date": types.Date, "timestamp": types.Timestamp, "timestamp_ntz": types.TimestampNTZ,
	"binary": types.Binary, "strings": types.ArrayOf(types.String, false),
}

// typeFamilies are the words that leave an argument's type as it is. A NULL or a string becomes the fallback.
var typeFamilies = map[string]struct {
	has      func(*types.Type) bool
	fallback *types.Type
}{
	"any":       {func(*types.Type) bool { return true }, nil},
	"orderable": {(*types.Type).Orderable, types.Null},
	"number":    {(*types.Type).IsNumeric, types.Double},
	"integral":  {(*types.Type).IsIntegral, types.Long},
	"clock":     {(*types.Type).IsTimestamp, types.Timestamp},
	"array":     {func(t *types.Type) bool { return t.Kind == types.ArrayKind }, types.ArrayOf(types.Null, true)},
	"map":       {func(t *types.Type) bool { return t.Kind == types.MapKind }, types.MapOf(types.Null, types.Null, true)},
	"struct":    {func(t *types.Type) bool { return t.Kind == types.StructKind }, types.StructOf()},
}

// typed builds a function that is NULL if an argument is. A shape such as
// "string, int -> string" gives the arguments' types, the last of which may
// repeat, and the result's. The result may be "same" as the first argument, or its
// "element"; a ? after it allows NULL for any input, and a ! for none.
func typed(shape string, apply func(values) any) builder {
	return func(c *Call) expr.Expr { return c.shaped(shape, true, apply) }
}

// lenient is like typed, but apply sees NULLs.
func lenient(shape string, apply func(values) any) builder {
	return func(c *Call) expr.Expr { return c.shaped(shape, false, apply) }
}

func (c *Call) shaped(shape string, strict bool, apply func(values) any) *expr.Call {
	params, result, _ := strings.Cut(shape, " -> ")
	c.expect(params)
	t := typeWords[strings.TrimRight(result, "?!")]
	if strings.HasPrefix(result, "same") {
		t = c.typeOf(0)
	} else if strings.HasPrefix(result, "element") {
		t = c.typeOf(0).Element
	}
	call := c.returning(t, strict, apply)
	call.IsNullable = map[byte]func([]expr.Expr) bool{'?': expr.Always, '!': expr.Never}[result[len(result)-1]]
	return call
}

// returning makes the call, once its arguments have their final types.
func (c *Call) returning(t *types.Type, strict bool, apply func(values) any) *expr.Call {
	return c.compiled(t, strict, expr.Variadic(strict, func(args []any) any { return apply(args) }))
}

func (c *Call) compiled(t *types.Type, strict bool, compile func([]expr.Evaluator, *expr.Env) expr.Evaluator) *expr.Call {
	return &expr.Call{Function: &expr.Function{Name: c.Name, Variant: c.variant, Zone: c.zoneUsed, Strict: strict, Compile: compile}, Args: c.Args, DataType: t}
}

func nullable(call *expr.Call) *expr.Call {
	call.IsNullable = expr.Always
	return call
}

func nullableIf(condition bool, call *expr.Call) *expr.Call {
	if condition {
		return nullable(call)
	}
	return call
}

func neverNull(call *expr.Call) *expr.Call {
	call.IsNullable = expr.Never
	return call
}

// printed spells a call by a format of its arguments, such as "%[1]s LIKE %[2]s".
func printed(call *expr.Call, inPlan, asName string) *expr.Call {
	call.Print = func(args []string, style expr.Style) string {
		texts := value.Mapped(args, func(arg string) any { return arg })
		return fmt.Sprintf(style.Pick(inPlan, asName), texts...)
	}
	return call
}

// named builds a function whose columns Spark names after another spelling.
func named(spelling string, build builder) builder {
	return func(c *Call) expr.Expr { return spelled(spelling, build(c).(*expr.Call)) }
}

// renamed returns a call whose column is named after the function that it stands in for. A plan shows it as it is.
func renamed(e expr.Expr, name string, args ...expr.Expr) expr.Expr {
	original := e.(*expr.Call)
	function, names := *original.Function, value.Mapped(args, expr.Name)
	function.Print = func(texts []string, style expr.Style) string {
		if style == expr.AsName {
			return name + "(" + strings.Join(names, ", ") + ")"
		} else if original.Print != nil {
			return original.Print(texts, style)
		}
		return original.Name + "(" + strings.Join(texts, ", ") + ")"
	}
	return &expr.Call{Function: &function, Args: original.Args, DataType: original.DataType}
}

func spelled(name string, call *expr.Call) *expr.Call {
	call.Print = func(args []string, _ expr.Style) string { return name + "(" + strings.Join(args, ", ") + ")" }
	return call
}

func (c *Call) typeOf(i int) *types.Type { return c.Args[i].Type() }

// expect converts the arguments to a list of type words.
func (c *Call) expect(params string) {
	words := strings.Split(params, ", ")
	for i := range c.Args {
		word := words[min(i, len(words)-1)]
		family, isFamily := typeFamilies[word]
		switch from := c.typeOf(i); {
		case !isFamily:
			c.convert(i, typeWords[word])
		case family.has(from):
		case from == types.Null, from == types.String && (word == "number" || word == "integral" && !c.Rules.Lenient),
			word == "clock" && (from == types.String || from == types.Date):
			c.convert(i, family.fallback)
		default:
			panic(c.mismatch(i, strings.ToUpper(word)))
		}
	}
}

// convert casts an argument as Spark does without being asked.
func (c *Call) convert(i int, to *types.Type) {
	from := c.typeOf(i)
	parses := from == types.String && cast.Possible(from, to, c.Rules) && (to != types.Boolean || !c.Rules.Lenient)
	if !cast.Assignable(from, to) && !parses {
		panic(c.mismatch(i, to.SQL()))
	}
	c.Args[i] = c.implicit(c.Args[i], to)
}

func (c *Call) mismatch(i int, wanted string) *value.Exception {
	return ast.Invalid("DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE", "Argument %d of `%s` must be %s, but `%s` is %s.",
		i+1, c.Name, wanted, expr.Name(c.Args[i]), c.typeOf(i).SQL()).WithHint("Convert it with cast, or use another column.")
}

// constant returns the value of an argument that must be the same for every row.
func (c *Call) constant(i int, t *types.Type) any {
	c.convert(i, t)
	if expr.Foldable(c.Args[i]) {
		if v := expr.Evaluate(c.Args[i]); v != nil {
			return v
		}
	}
	panic(ast.Invalid("DATATYPE_MISMATCH.NON_FOLDABLE_INPUT", "Argument %d of `%s` must be a constant that is not NULL, but it is `%s`.", i+1, c.Name, expr.Name(c.Args[i])))
}

// positive returns a constant that counts something.
func (c *Call) positive(i int) int {
	n := c.constant(i, types.Integer).(int64)
	if n <= 0 {
		panic(ast.Invalid("DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE", "Argument %d of `%s` must be 1 or more, but it is %d.", i+1, c.Name, n))
	}
	return int(n)
}

func (c *Call) atLeast(count int) {
	if len(c.Args) < count {
		panic(c.function.wrongCount(len(c.Args)))
	}
}

// remembering keeps the last result, since a pattern is usually the same for every row.
func remembering[T any](compute func(string) T) func(string) T {
	var last *string
	var result T
	return func(text string) T {
		if last == nil || *last != text {
			result, last = compute(text), new(text)
		}
		return result
	}
}
