package datasets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// The two classes that a program extends to write an aggregate function, and the older one's buffer.
var (
	aggregatorClass        = scala.NewClass(sqlPackage+"expressions.Aggregator[I, B, O]", scala.Serializable).Open()
	untypedAggregatorClass = scala.NewClass(sqlPackage+"expressions.UserDefinedAggregateFunction", scala.Serializable).Open()
	bufferClass            = scala.NewClass(sqlPackage+"expressions.MutableAggregationBuffer", rowType)
)

// folding is an aggregate function of the program's. Its state is the row of its buffer's encoder.
type folding struct {
	buffer *encoder
	result types.Field
	// step calls zero, reduce, merge or finish.
	step func(name string, args ...Value) Value
	// isTyped is false for the older class, whose buffer Spark never holds as an object.
	isTyped bool
}

// heldRow is a buffer that has no fixed size.
type heldRow struct {
	row types.Row
	of  *types.Type
}

func (h heldRow) Contents() (types.Array, *types.Type) {
	return types.Array{h.row}, types.ArrayOf(h.of, false)
}

func (c *call) aggregate(f folding, u *udf, args []expr.Expr, input decoder) expr.Expr {
	state, decode := types.StructOf(f.buffer.fields...), c.rowDecoder(f.buffer.fields, f.buffer.element)
	a := &expr.Aggregator{Name: "udaf", Variant: fmt.Sprintf("%p", u), DataType: f.result.Type, CanBeNull: f.result.Nullable, Buffer: state.Fields, Print: u.print}
	a.Object = f.isTyped && slices.ContainsFunc(state.Fields, func(f types.Field) bool { return !f.Type.IsMutable() })
	read := func(buffer types.Row) Value { return decode(buffer) }
	write := func(buffer types.Row, v Value) { copy(buffer, f.buffer.toRow(c.in, v)) }
	if a.Object {
		a.Buffer = []types.Field{{Name: "buf", Type: types.Binary, Nullable: true}}
		read = func(buffer types.Row) Value { return decode(buffer[0].(heldRow).row) }
		write = func(buffer types.Row, v Value) { buffer[0] = heldRow{f.buffer.toRow(c.in, v), state} }
	}
	a.Init = func(buffer types.Row) { write(buffer, f.step("zero")) }
	a.Update = func(buffer types.Row, args []any) {
		write(buffer, f.step("reduce", read(buffer), input(types.Row(args))))
	}
	a.Merge = func(buffer, other types.Row) { write(buffer, f.step("merge", read(buffer), read(other))) }
	a.Result = func(buffer types.Row) any { return toSQL(c.in, f.step("finish", read(buffer)), f.result) }
	return &expr.Aggregate{Aggregator: a, Args: args}
}

// methodsOf calls the methods of the running task's copy of an object.
func (c *call) methodsOf(object Value) func(name string, args ...Value) Value {
	shipped := c.driver.Caller(scala.NewFunction("aggregator", func(args ...Value) Value { return c.in.CallMethod(args[0], args[1].(string), args[2:]...) }, object))
	return func(name string, args ...Value) Value {
		return shipped.Open(c.RunningTask())(append([]Value{name}, args...)...)
	}
}

func fieldsOf(args []expr.Expr) []types.Field {
	return value.Mapped(args, func(arg expr.Expr) types.Field {
		return types.Field{Name: expr.Name(arg), Type: arg.Type(), Nullable: arg.Nullable()}
	})
}

func (c *call) typedFolding(aggregator Value) (f folding, output *encoder) {
	encoder := func(name string) *encoder { return scala.Cast[*encoder](c.in.CallMethod(aggregator, name), "Encoder") }
	output = encoder("outputEncoder")
	return folding{encoder("bufferEncoder"), output.asField("value"), c.methodsOf(aggregator), true}, output
}

// overObjects is a column that folds whole objects of the Dataset that it is used on.
func (c *call) overObjects(f folding, name string, result *scala.Type) *column {
	return &column{c.NewColumn(c.Exactly(name)), result, func(c *call, d *dataset) ast.Expr {
		u := &udf{name: name, build: func(u *udf, args []expr.Expr) expr.Expr { return c.aggregate(f, u, args, d.decoder(c)) }}
		input := cmp.Or(d.element, rowType).JavaName()
		if d.element.Zero() != nil {
			input = strings.ToLower(d.element.String())
		}
		return ast.As(c.calling(u, c.All(d.Plan)), name+"("+input+")")
	}}
}

// reducing is the aggregate of reduceGroups, whose buffer says whether it has met an object yet.
func (c *call) reducing(f Value, e *encoder) *column {
	shipped := c.driver.Caller(f)
	buffer := &encoder{scala.TupleClass.Of(scala.BooleanClass.Of(), e.element), []types.Field{{Name: "_1", Type: types.Boolean}, e.asField("_2")}}
	buffer.fields[1].Nullable = true
	return c.overObjects(folding{buffer, e.asField("value"), func(name string, args ...Value) Value {
		if name == "zero" {
			return value.Tuple{false, e.element.Zero()}
		}
		held := args[0].(value.Tuple)
		if name == "finish" {
			return held[1]
		}
		next := value.Tuple{true, args[1]}
		if name == "merge" {
			next = args[1].(value.Tuple)
		}
		if held[0] == false {
			return next
		} else if next[0] == false {
			return held
		}
		return value.Tuple{true, shipped.Open(c.RunningTask())(held[1], next[1])}
	}, true}, "ReduceAggregator", e.element)
}

func (c *call) untypedAggregator(object Value) *udf {
	typeOf := func(name string) *types.Type {
		return scala.Cast[dataType](c.in.CallMethod(object, name), "DataType").of
	}
	inputs, buffer, step, rules := typeOf("inputSchema").Fields, typeOf("bufferSchema").AsNullable().Fields, c.methodsOf(object), c.Semantics()
	f := folding{&encoder{bufferClass.Of(), buffer}, types.Field{Type: typeOf("dataType"), Nullable: true}, func(name string, args ...Value) Value {
		switch name {
		case "finish":
			return step("evaluate", args...)
		case "zero":
			args = []Value{&row{scala.Header{Of: bufferClass}, make([]Value, len(buffer)), buffer}}
		}
		step(cmp.Or(map[string]string{"zero": "initialize", "reduce": "update"}[name], name), args...)
		return args[0]
	}, false}
	return &udf{name: strings.ToLower(scala.ClassOf(object).Name), build: func(u *udf, args []expr.Expr) expr.Expr {
		if len(args) != len(inputs) {
			panic(ast.Invalid("WRONG_NUM_ARGS", "`%s` takes %d arguments, but it is given %d.", u.name, len(inputs), len(args)))
		}
		args = value.Tabulated(len(args), func(i int) expr.Expr { return converted(args[i], inputs[i].Type, rules) })
		return c.aggregate(f, u, args, c.rowDecoder(inputs, nil))
	}}
}

func init() {
	for _, class := range []*scala.Class{aggregatorClass, untypedAggregatorClass} {
		class.Def("this()", func(c scala.Call) Value { return c.Instance() })
	}
	offer(aggregatorClass, "", methods[Value]{{"toColumn: TypedColumn[I, O]", func(self Value, c *call) any {
		f, output := c.typedFolding(self)
		return c.overObjects(f, scala.ClassOf(self).Name, output.element)
	}}})
	offer(functionsObject, "", methods[Value]{{"udaf[I](agg: Aggregator[I, _, _])(implicit encoder: Encoder[I]): UserDefinedFunction", func(_ Value, c *call) any {
		f, _ := c.typedFolding(c.arg(0))
		input := c.encoder(c.given.TypeArg(0).Or(scala.TypeOf(c.arg(0)).As(aggregatorClass).Arg(0)))
		return &udf{name: strings.ToLower(scala.ClassOf(c.arg(0)).Name), build: func(u *udf, args []expr.Expr) expr.Expr {
			if len(args) != len(input.fields) {
				panic(otherCount(fieldsOf(args), len(input.fields)))
			}
			args = value.Tabulated(len(args), func(i int) expr.Expr { return converted(args[i], input.fields[i].Type, c.Semantics()) })
			return c.aggregate(f, u, args, c.rowDecoder(input.fields, input.element))
		}}
	}}})
	offer(untypedAggregatorClass, "", methods[Value]{{"apply(exprs: Any*): Column", func(self Value, c *call) any {
		return c.column(c.calling(c.untypedAggregator(self), c.columns(0)))
	}}})
	offer(bufferClass, "", methods[*row]{{"update(i: Int, value: Any): Unit", procedure(func(r *row, c *call) { r.values[r.position(c.arg(0))] = c.arg(1) })}})
}
