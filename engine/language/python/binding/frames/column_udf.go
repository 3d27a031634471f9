package frames

import (
	"fmt"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/language/python/binding/frames/schemas"
	"shufflescope/engine/phrase"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

var udfClass = python.NewClass("pyspark.sql.udf.UserDefinedFunction")

// UDF is a Python function that a query can call.
type UDF struct {
	Name             string
	driver           *driver.Driver
	function         value.Value
	returns          *types.Type
	nondeterministic bool
	// takesBatches marks a pandas_udf.
	takesBatches bool
	at           trace.Span
	// shipped is set at the first use, which is when PySpark pickles the function with what it captures.
	shipped *rdd.Closure[func(...value.Value) value.Value]
}

func (u *UDF) Class() *python.Class { return udfClass }
func (u *UDF) TypeName() string     { return "function" }
func (u *UDF) Repr() string         { return "<function " + u.Name + ">" }

// newUDF wraps a function whose results are strings, unless returnType says otherwise.
func (r *columnReader) newUDF(f, returnType value.Value) *UDF {
	if existing, ok := f.(*UDF); ok && returnType == nil {
		return new(*existing)
	}
	if !r.In.Callable(f) {
		panic(value.Errorf("PySparkTypeError", "[NOT_CALLABLE] Argument `func` should be a callable, got %s.", value.TypeName(f)).
			WithHint("Pass the function itself, without calling it."))
	}
	u := &UDF{Name: value.TypeName(f), driver: driver.Of(r.In), function: f, returns: types.String, at: r.At.Span}
	if name, ok := r.In.LookupAttr(f, "__name__"); ok {
		u.Name = value.Str(name)
	}
	if returnType != nil && returnType != python.Omitted {
		u.returns = r.Type(returnType, "returnType")
	}
	return u
}

// udf is also a decorator, with or without a type: @udf, @udf("int").
func udf(r *columnReader, args []value.Value) value.Value {
	f, returnType := args[0], args[1]
	if r.In.Truth(args[2]) {
		panic(python.Unsupported("a UDF with useArrow=True").WithHint("Leave it out. Arrow converts the results by other rules, and has another plan."))
	}
	switch f.(type) {
	case string, *schemas.DataType:
		returnType = f
	case nil:
	default:
		return r.newUDF(f, returnType)
	}
	return python.NewBuiltin("udf", "f", func(c python.Call) value.Value { return newColumnReader(c.In).newUDF(c.Args[0], returnType) })
}

func init() {
	udfClass.Constructor("func, returnType=None", func(c python.Call) value.Value { return newColumnReader(c.In).newUDF(c.Args[0], c.Args[1]) })
	udfClass.Method("__call__", "*cols, **named", func(c python.Call) value.Value {
		if len(c.Keywords(1)) > 0 {
			panic(value.Unsupported("Shufflescope does not support named arguments to a UDF").WithHint("Pass the columns in order."))
		}
		u, r := c.Self.(*UDF), newColumnReader(c.In)
		if u.driver.RunningTask() != nil {
			panic(driver.NotInTasks("a UDF").WithHint("Call the plain Python function here, which is the UDF's .func."))
		}
		u.ship()
		return r.Wrap(&ast.Call{At: r.At, Name: u.Name, Args: value.Mapped(c.Rest(0), r.Named), Build: u.build})
	})
	python.MethodOf(udfClass, "asNondeterministic", "", python.Chaining(func(u *UDF, _ python.Call) { u.nondeterministic = true }))
	python.PropertyOf(udfClass, "func", func(u *UDF) value.Value { return u.function })
	python.PropertyOf(udfClass, "__name__", func(u *UDF) value.Value { return u.Name })
	python.PropertyOf(udfClass, "returnType", func(u *UDF) value.Value { return schemas.Of(u.returns) })
	python.PropertyOf(udfClass, "deterministic", func(u *UDF) value.Value { return !u.nondeterministic })
}

// ship fixes the function as it is now, unless that has been done.
func (u *UDF) ship() {
	if u.shipped == nil {
		u.shipped = new(u.driver.Caller(value.Copy(u.function)))
	}
}

// build returns a call of the UDF, which must have been shipped.
func (u *UDF) build(args []expr.Expr) expr.Expr {
	exporters := value.Mapped(args, func(arg expr.Expr) func(any) value.Value { return schemas.Exporter(arg.Type()) })
	importer := schemas.Importer{In: u.driver.In, Dropped: u.warnOfDropped()}
	result := types.Field{Name: u.Name, Type: u.returns, Nullable: true}
	compile := func(evaluators []expr.Evaluator, env *expr.Env) expr.Evaluator {
		task, _ := env.Task.(rdd.Task)
		call := u.shipped.Open(task)
		return func(row types.Row) any {
			values := make([]value.Value, len(evaluators))
			for i, evaluate := range evaluators {
				values[i] = exporters[i](evaluate(row))
			}
			return importer.Import(call(values...), result)
		}
	}
	var batched *expr.Batched
	if u.takesBatches {
		batched = u.batched(args)
		// Where the optimizer leaves a call in place, each row is a batch.
		compile = func(evaluators []expr.Evaluator, env *expr.Env) expr.Evaluator {
			call := batched.Compile(env)
			return func(row types.Row) any {
				return call(value.Mapped(evaluators, func(evaluate expr.Evaluator) []any { return []any{evaluate(row)} }), 1)[0]
			}
		}
	}
	return &expr.Call{Args: args, DataType: u.returns, Function: &expr.Function{
		Name: "udf", Variant: fmt.Sprintf("%p", u), Python: true, Batched: batched, Nondeterministic: u.nondeterministic, IsNullable: expr.Always, Compile: compile,
		Print: func(args []string, _ expr.Style) string { return u.Name + "(" + strings.Join(args, ", ") + ")" },
	}}
}

func (u *UDF) warnOfDropped() func(value.Value, *types.Type) {
	warned := false
	return func(v value.Value, t *types.Type) {
		if !warned {
			warned = true
			u.driver.NoteAt(trace.Noted{Warning: true, Span: u.at, Text: phrase.Say(
				"The UDF {{.name}} returned a Python {{.returned}} where its return type says {{.declared}}. Spark does not convert, so the result is NULL.", "name", u.Name, "returned", value.TypeName(v), "declared", t)})
		}
	}
}
