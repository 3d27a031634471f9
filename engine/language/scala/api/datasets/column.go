package datasets

import (
	"strings"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/library"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var (
	columnClass      = scala.NewClass(sqlPackage + "Column").Alias(sqlPackage + "ColumnName")
	typedColumnClass = scala.NewClass(sqlPackage+"TypedColumn[T, U]", columnClass.Of())
	windowClass      = scala.NewClass(sqlPackage + "expressions.WindowSpec")
)

type column struct {
	*session.Column
	// element is set for a TypedColumn.
	element *scala.Type
	// over is set for an Aggregator's, which needs to know whose objects it is given.
	over func(c *call, d *dataset) ast.Expr
}

func (c *column) Class() *scala.Class {
	if c.element != nil {
		return typedColumnClass
	}
	return columnClass
}

func (c *column) String() string { return session.Spelled(c.Expr) }

func columnOf(made *session.Column) any { return &column{Column: made} }

func (c *call) column(e ast.Expr) any { return columnOf(c.NewColumn(e)) }

// named reads a Column, or the name of one.
func (c *call) named(v Value) ast.Expr {
	if name, ok := v.(string); ok {
		return c.Name(name)
	}
	return c.onlyColumn(v)
}

// onlyColumn reads a Column, which 'name is too.
func (c *call) onlyColumn(v Value) ast.Expr {
	switch v := v.(type) {
	case *column:
		if v.over != nil {
			panic(scala.Unsupported("an Aggregator's column outside select and agg"))
		}
		return c.ExprOf(v.Column)
	case scala.Symbol:
		return c.Name(string(v))
	case bool:
		panic(scala.Mismatch(v, "Column").WithHint("Compare columns with === and =!=, since == and != compare the objects themselves. A constant is lit(value)."))
	}
	panic(scala.Mismatch(v, "Column").WithHint(`Write col("name") for a column, or lit(value) for a constant.`))
}

// value reads a Column, or a constant.
func (c *call) value(v Value) ast.Expr {
	switch v := v.(type) {
	case *column, scala.Symbol:
		return c.onlyColumn(v)
	case jvm.Char:
		return c.value(c.in.ToString(v))
	case library.Big:
		n := decimalOf(v)
		t := types.DecimalFor(n)
		return ast.NewLiteral(c.At, plainToSQL(v, t), t)
	}
	return c.literal(v, scala.TypeOf(v))
}

func (c *call) literal(v Value, t *scala.Type) ast.Expr {
	f := fieldOf("lit", t)
	return ast.NewLiteral(c.At, toSQL(c.in, v, f), f.Type)
}

// operatorFunctions has the SQL function of each of Column's operators, which also have names in words.
var operatorFunctions = map[string]string{
	"+, plus": "+", "-, minus": "-", "*, multiply": "*", "/, divide": "/", "%, mod": "%", "&&, and": "and", "||, or": "or",
	"===, equalTo": "=", "=!=, !==, notEqual": "!=", "<, lt": "<", "<=, leq": "<=", ">, gt": ">", ">=, geq": ">=", "<=>": "<=>", "apply": "getitem",
}

func init() {
	operands := func(self Value, c *call) []ast.Expr {
		return value.Mapped(append([]Value{self}, c.given.Args...), c.value)
	}
	plain := func(self Value, c *call) any { return columnOf(c.ColumnMethod(c.Operator, operands(self, c)...)) }
	listing := func(self Value, c *call) any {
		if items := c.given.Items(0); len(items) == 1 && scala.ClassOf(items[0]).Inherits(datasetClass) {
			return columnOf(c.IsIn(c.value(self), items[0].(*dataset).Plan))
		}
		name := strings.Replace(c.Operator, "isInCollection", "isin", 1)
		return columnOf(c.ColumnMethod(name, value.Mapped(append([]Value{self}, c.given.Items(0)...), c.value)...))
	}
	table := methods[Value]{
		{"asc, desc, asc_nulls_first, asc_nulls_last, desc_nulls_first, desc_nulls_last, isNull, isNotNull, isNaN: Column", plain},
		{"eqNullSafe, like, ilike, rlike, contains, startsWith, endsWith, getItem, getField, bitwiseAND, bitwiseOR, bitwiseXOR(other: Any): Column", plain},
		{"between(lowerBound: Any, upperBound: Any): Column", plain},
		{"substr(startPos: Any, len: Any): Column", plain},
		{"withField(fieldName: String, col: Any): Column", plain},
		{"isin, dropFields(list: Any*): Column", listing},
		{"isInCollection(values: IterableOnce[Any]): Column", listing},
		{"unary_! : Column", func(self Value, c *call) any { return c.column(c.Fn("not", c.value(self))) }},
		{"unary_- : Column", func(self Value, c *call) any { return c.column(c.Fn("negative", c.value(self))) }},
		{"as, alias, name(alias: Any): Column", func(self Value, c *call) any {
			names := value.Mapped(c.rest(0), nameOf)
			if typed, ok := self.(*column); ok && typed.over != nil {
				return &column{typed.Column, typed.element, func(c *call, d *dataset) ast.Expr { return ast.As(typed.over(c, d), names[0]) }}
			}
			aliased := &column{Column: c.NewColumn(&ast.Alias{At: c.At, Child: c.value(self), Names: names})}
			if typed, ok := self.(*column); ok && c.Operator == "name" {
				aliased.element = typed.element
			}
			return aliased
		}},
		{"as[U]: TypedColumn[Any, U]", func(self Value, c *call) any {
			return &column{Column: c.NewColumn(c.value(self)), element: encoderOf(c.given.TypeArg(0)).element}
		}},
		{"cast, try_cast(to: Any): Column", func(self Value, c *call) any {
			return c.column(&ast.Cast{At: c.At, Child: c.value(self), To: c.dataType(0), Try: c.Operator == "try_cast"})
		}},
		{"when(condition: Any, value: Any): Column", func(self Value, c *call) any {
			return columnOf(c.When(scala.Cast[*column](self, "Column").Column, c.onlyColumn(c.arg(0)), c.value(c.arg(1))))
		}},
		{"otherwise(value: Any): Column", func(self Value, c *call) any {
			return columnOf(c.Otherwise(scala.Cast[*column](self, "Column").Column, c.value(c.arg(0))))
		}},
		{"over(window: WindowSpec = Window): Column", func(self Value, c *call) any {
			spec := &window{}
			if c.has(0) {
				spec = scala.Arg[*window](c.given, 0, "WindowSpec")
			}
			return c.column(&ast.Over{At: c.At, Function: c.value(self), Window: &spec.Window})
		}},
		{"transform(f: Column => Column): Column", func(self Value, c *call) any { return c.in.Call(c.arg(0), self) }},
	}
	for names, function := range operatorFunctions {
		table = append(table, methods[Value]{{names + "(other: Any): Column", func(self Value, c *call) any {
			_, c.At.Span = c.in.Site()
			return c.column(c.Fn(function, operands(self, c)...))
		}}}...)
	}
	offer(columnClass, operators.Column, table)
	offer(scala.SymbolClass, operators.Column, table)
	columnClass.Def("this(name: String)", func(given scala.Call) Value { return byName(nil, newCall(given, "col")) })
}

func byName(_ Value, c *call) any { return c.column(c.Name(c.text(0))) }

func nameOf(v Value) string {
	if name, ok := v.(scala.Symbol); ok {
		return string(name)
	}
	return asText(v)
}

type window struct{ ast.Window }

func (*window) Class() *scala.Class { return windowClass }

func init() {
	// Each step starts a specification when it is called on Window, and changes a copy otherwise.
	step := func(change func(w *ast.Window, c *call)) func(Value, *call) any {
		return func(self Value, c *call) any {
			var changed window
			if spec, ok := self.(*window); ok {
				changed = *spec
			}
			change(&changed.Window, c)
			return &changed
		}
	}
	steps := methods[Value]{
		{"partitionBy(cols: Any*): WindowSpec", step(func(w *ast.Window, c *call) { w.PartitionBy = c.columns(0) })},
		{"orderBy(cols: Any*): WindowSpec", step(func(w *ast.Window, c *call) { w.OrderBy = c.columns(0) })},
		{"rowsBetween, rangeBetween(start: Long, end: Long): WindowSpec", step(func(w *ast.Window, c *call) {
			w.Frame = &expr.Frame{Range: c.Operator == "rangeBetween", Start: c.given.Long(0), End: c.given.Long(1)}
		})},
	}
	object := scala.NewObject(sqlPackage + "expressions.Window")
	offer(object, "", steps)
	offer(windowClass, "", steps)
	object.Val("unboundedPreceding: Long", jvm.Long(expr.UnboundedPreceding))
	object.Val("unboundedFollowing: Long", jvm.Long(expr.UnboundedFollowing))
	object.Val("currentRow: Long", jvm.Long(0))
}
