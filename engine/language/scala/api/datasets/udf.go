package datasets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/rdd"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var (
	udfClass  = scala.NewClass(sqlPackage+"expressions.UserDefinedFunction", scala.Serializable)
	udfsClass = scala.NewClass(sqlPackage + "UDFRegistration")
)

// udf is something of the program's that a query can call.
type udf struct {
	name                      string
	nondeterministic, nonNull bool
	// build returns a call of it.
	build func(u *udf, args []expr.Expr) expr.Expr
}

func (*udf) Class() *scala.Class { return udfClass }

func (u *udf) call(args []expr.Expr) expr.Expr { return u.build(u, args) }

func (u *udf) print(args []string, _ expr.Style) string {
	return cmp.Or(u.name, "UDF") + "(" + strings.Join(args, ", ") + ")"
}

// computed is a function of a row's values, which runs where the task does.
func computed(f *expr.Function, result types.Field, args []expr.Expr, open func(task rdd.Task) func(values types.Row) any) expr.Expr {
	f.Name, f.IsNullable = "udf", func([]expr.Expr) bool { return result.Nullable }
	f.Compile = func(evaluators []expr.Evaluator, env *expr.Env) expr.Evaluator {
		task, _ := env.Task.(rdd.Task)
		compute := open(task)
		return func(row types.Row) any {
			return compute(value.Mapped(evaluators, func(evaluate expr.Evaluator) any { return evaluate(row) }))
		}
	}
	return &expr.Call{Function: f, Args: args, DataType: result.Type}
}

// newUDF takes the types from the function, or else from the call's, of which the result's is the first.
func (c *call) newUDF(f Value) *udf {
	declared := scala.TypeOf(f)
	if len(declared.Args) == 0 {
		panic(scala.Uninferred("the types of this UDF"))
	}
	params := value.Tabulated(len(declared.Args)-1, func(i int) *scala.Type { return declared.Arg(i).Or(c.given.TypeArg(i + 1)) })
	result, shipped, rules := fieldOf("the UDF's result", c.given.TypeArg(0).Or(declared.Arg(-1))), c.driver.Caller(f), c.Semantics()
	return &udf{build: func(u *udf, args []expr.Expr) expr.Expr {
		if len(args) != len(params) {
			panic(ast.Invalid("WRONG_NUM_ARGS", "The UDF takes %d arguments, but it is given %d.", len(params), len(args)))
		}
		written, args, nullable := value.Mapped(args, expr.Expr.String), slices.Clone(args), result
		nullable.Nullable = result.Nullable && !u.nonNull
		// Spark does not call the function with NULL for a number that cannot be null.
		var unboxed []int
		decoders := value.Tabulated(len(args), func(i int) decoder {
			if t, isBoxed := params[i].Unboxed(); t != nil && plainTypes[t.Class] != nil {
				args[i] = converted(args[i], plainTypes[t.Class], rules)
				if !isBoxed && t.Zero() != nil {
					unboxed, nullable.Nullable = append(unboxed, i), nullable.Nullable || args[i].Nullable()
				}
			}
			return c.decoder(types.Field{Name: expr.Name(args[i]), Type: args[i].Type()}, params[i])
		})
		function := &expr.Function{Variant: fmt.Sprintf("%p", u), Nondeterministic: u.nondeterministic, Print: func(args []string, style expr.Style) string {
			if style == expr.AsName { // Spark spells them as in a plan here too
				args = written
			}
			return u.print(args, style)
		}}
		return computed(function, nullable, args, func(task rdd.Task) func(types.Row) any {
			run := shipped.Open(task)
			return func(values types.Row) any {
				if slices.ContainsFunc(unboxed, func(i int) bool { return values[i] == nil }) {
					return nil
				}
				return toSQL(c.in, run(value.Tabulated(len(values), func(i int) Value { return decoders[i](values[i]) })...), result)
			}
		})
	}}
}

// converted casts an argument as Spark does for a function's parameter: to text, among numbers, and from text.
func converted(arg expr.Expr, to *types.Type, rules *expr.Semantics) expr.Expr {
	from := arg.Type()
	if from.Kind == to.Kind {
		return arg
	} else if from.IsNested() || !(to == types.String || from == types.String || from == types.Null || from.IsNumeric() && to.IsNumeric() || from.IsTime() && to.IsTime()) {
		panic(ast.Invalid("DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE", `The UDF takes a "%s", but "%s" is a "%s".`, to.SQL(), expr.Name(arg), from.SQL()))
	}
	return cast.Implicit(arg, to, rules)
}

// asUDF reads a UDF, or anything that one can be made of.
func (c *call) asUDF(i int) *udf {
	if made, ok := c.arg(i).(*udf); ok {
		return new(*made)
	} else if scala.ClassOf(c.arg(i)).Inherits(untypedAggregatorClass) {
		return c.untypedAggregator(c.arg(i))
	}
	return c.newUDF(c.arg(i))
}

func (c *call) calling(u *udf, args []ast.Expr) ast.Expr {
	return &ast.Call{At: c.At, Name: cmp.Or(u.name, "UDF"), Args: args, Build: u.call}
}

func init() {
	changed := func(change func(u *udf, c *call)) func(*udf, *call) any {
		return func(u *udf, c *call) any { return chaining(change)(new(*u), c) }
	}
	offer(udfClass, "", methods[*udf]{
		{"apply(exprs: Any*): Column", func(u *udf, c *call) any { return c.column(c.calling(u, value.Mapped(c.rest(0), c.onlyColumn))) }},
		{"withName(name: String): UserDefinedFunction", changed(func(u *udf, c *call) { u.name = c.text(0) })},
		{"asNondeterministic(): UserDefinedFunction", changed(func(u *udf, _ *call) { u.nondeterministic = true })},
		{"asNonNullable(): UserDefinedFunction", changed(func(u *udf, _ *call) { u.nonNull = true })},
		{"deterministic: Boolean", func(u *udf, _ *call) any { return !u.nondeterministic }},
	})
	const typeParams = "[R, A1, A2, A3, A4, A5]"
	offer(functionsObject, operators.Functions, methods[Value]{
		{"udf" + typeParams + "(f: Function): UserDefinedFunction", func(_ Value, c *call) any { return c.newUDF(c.arg(0)) }},
	})
	register := func(_ Value, c *call) any {
		u := c.asUDF(1)
		u.name = c.text(0)
		c.RegisterFunction(u.name, u.call)
		return u
	}
	offer(udfsClass, operators.UDFRegistration, methods[Value]{
		{"register(name: String, udf: UserDefinedFunction): UserDefinedFunction", register},
		{"register(name: String, udaf: UserDefinedAggregateFunction): UserDefinedFunction", register},
		{"register" + typeParams + "(name: String, func: Function): UserDefinedFunction", register},
	})
}
