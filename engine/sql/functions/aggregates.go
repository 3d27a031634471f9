package functions

import (
	"slices"

	"strings"

	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func init() {
	declareAggregate("count(col, *cols)", "The number of rows where a value is not NULL; count(\"*\") counts every row.", `"age"`, count)
	declareAggregate("count_if(col)", "The number of rows where a condition is true.", `F.col("age") > 30`, func(c *Call) expr.Expr {
		c.expect("boolean")
		return counting(c, func(args []any) bool { return args[0] == true })
	})
	declareAggregate("sum(col)", "The total of a group's values.", `"age"`, sum)
	declareAggregate("avg(col)", "The mean of a group's values.", `"age"`, average)
	declareAggregate("try_avg(col)", "The mean of a group's values, or NULL if it overflows.", `"age"`, func(c *Call) expr.Expr {
		c.forgives = true
		return average(c)
	})
	inSQL("avg", "mean")
	pythonName("avg", "mean")
	inPython("count_distinct(col, *cols)", "The number of different values in a group, leaving out NULLs.", `"age"`, distinctly("count")).IsAggregate = true
	pythonName("count_distinct"+pythonOnly, "countDistinct")
	inPython("sum_distinct(col)", "The total of a group's different values.", `"age"`, distinctly("sum")).IsAggregate = true
	pythonName("sum_distinct"+pythonOnly, "sumDistinct")
	declareAggregate("try_sum(col)", "The total of a group's values, or NULL if it overflows.", `"age"`, trySum)
	declareAggregate("min(col)", "The smallest of a group's values.", `"name"`, extremeOfGroup("orderable", -1))
	declareAggregate("max(col)", "The largest of a group's values.", `"age"`, extremeOfGroup("orderable", 1))
	declareAggregate("bool_and(col)", "Whether a condition holds in every row of a group.", `F.col("age") > 30`, extremeOfGroup("boolean", -1))
	declareAggregate("bool_or(col)", "Whether a condition holds in some row of a group.", `F.col("age") > 30`, extremeOfGroup("boolean", 1))
	synonyms("bool_and", "every")
	synonyms("bool_or", "some")
	inSQL("bool_or", "any")
	declareAggregate("min_by(col, ord)", "The value in the row where another is smallest.", `"name", "age"`, extremeBy(-1))
	declareAggregate("max_by(col, ord)", "The value in the row where another is largest.", `"name", "age"`, extremeBy(1))
	declareAggregate("first(col, ignorenulls=False)", "The first value that a group meets, which depends on the order of its rows.", `"name"`, endOfGroup("first", true))
	declareAggregate("last(col, ignorenulls=False)", "The last value that a group meets, which depends on the order of its rows.", `"age", True`, endOfGroup("last", false))
	synonyms("first", "first_value", "any_value")
	synonyms("last", "last_value")
	naming(1, "ignoreNulls", "first_value", "any_value", "last_value")
	declareAggregate("product(col)", "The product of a group's values.", `"age"`, func(c *Call) expr.Expr {
		c.expect("double")
		return folding(c, "product", types.Double, times.on(types.Double))
	})
}

func (c *Call) aggregate(a *expr.Aggregator) *expr.Aggregate {
	a.Name, a.Variant = c.Name, a.Variant+c.variant
	if a.Init == nil {
		a.Init = func(types.Row) {}
	}
	return &expr.Aggregate{Aggregator: a, Args: c.Args}
}

func distinctly(name string) builder {
	return func(c *Call) expr.Expr {
		aggregate := c.build(name, c.Args...).(*expr.Aggregate)
		aggregate.Distinct = true
		return aggregate
	}
}

func trySum(c *Call) expr.Expr {
	c.forgives = false
	return sumOrNull(c, sum(c).Type())
}

// sumOrNull marks in a field of its own that the total has overflowed.
func sumOrNull(c *Call, t *types.Type) expr.Expr {
	total := plus.on(t)
	add := func(buffer types.Row, v any, isEmpty bool) {
		switch {
		case isEmpty:
		case buffer[1] == true:
			buffer[0], buffer[1] = v, false
		case buffer[0] != nil && v != nil:
			buffer[0] = cast.OrNull(func() any { return total(buffer[0], v) })
		default:
			buffer[0] = nil
		}
	}
	return c.aggregate(&expr.Aggregator{
		DataType: t, CanBeNull: true, Buffer: []types.Field{field("sum", t), field("isEmpty", types.Boolean)},
		Init:   func(buffer types.Row) { buffer[1] = true },
		Update: func(buffer types.Row, args []any) { add(buffer, args[0], args[0] == nil) },
		Merge:  func(buffer, other types.Row) { add(buffer, other[0], other[1] == true) },
		Result: firstField,
	})
}

func field(name string, t *types.Type) types.Field {
	return types.Field{Name: name, Type: t, Nullable: true}
}

func firstField(buffer types.Row) any { return buffer[0] }

func hasNull(args []any) bool { return slices.ContainsFunc(args, func(v any) bool { return v == nil }) }

func count(c *Call) expr.Expr { return counting(c, func(args []any) bool { return !hasNull(args) }) }

func counting(c *Call, counts func(args []any) bool) expr.Expr {
	return c.aggregate(&expr.Aggregator{
		DataType: types.Long, Buffer: []types.Field{{Name: "count", Type: types.Long}},
		Init: func(buffer types.Row) { buffer[0] = int64(0) },
		Update: func(buffer types.Row, args []any) {
			if counts(args) {
				buffer[0] = value.Box(buffer[0].(int64) + 1)
			}
		},
		Merge:  func(buffer, other types.Row) { buffer[0] = buffer[0].(int64) + other[0].(int64) },
		Result: firstField,
	})
}

// folding builds an aggregate whose buffer is its result so far. It skips NULLs.
func folding(c *Call, name string, t *types.Type, combine func(a, b any) any) *expr.Aggregate {
	add := func(buffer types.Row, args []any) {
		if buffer[0] == nil {
			buffer[0] = args[0]
		} else if args[0] != nil {
			buffer[0] = combine(buffer[0], args[0])
		}
	}
	return c.aggregate(&expr.Aggregator{
		DataType: t, CanBeNull: true, Buffer: []types.Field{field(name, t)},
		Update: add, Merge: func(buffer, other types.Row) { add(buffer, other) }, Result: firstField,
	})
}

func sum(c *Call) expr.Expr {
	c.expect("number")
	switch t := c.typeOf(0); {
	case t.IsIntegral():
		return folding(c, "sum", types.Long, plus.under(c).on(types.Long))
	case t.IsFloating():
		return folding(c, "sum", types.Double, plus.on(types.Double))
	}
	t := types.DecimalOf(c.typeOf(0).Precision+10, c.typeOf(0).Scale)
	if t.Precision > 18 && c.isForgiving() {
		return sumOrNull(c, t)
	}
	total := folding(c, "sum", t, plus.on(t))
	// Up to 18 digits, Spark's optimizer adds the unscaled values as one long.
	if t.Precision > 18 {
		total.Buffer = append(total.Buffer, field("isEmpty", types.Boolean))
		total.Init = func(buffer types.Row) { buffer[1] = false }
	}
	return total
}

func average(c *Call) expr.Expr {
	c.expect("number")
	from, total, result := c.typeOf(0), types.Double, types.Double
	var zero any = 0.0
	if from.Kind == types.DecimalKind {
		total, result = types.DecimalOf(from.Precision+10, from.Scale), types.DecimalOf(from.Precision+4, from.Scale+4)
		zero = cast.Fit(types.NewDecimal(0, 0), total)
	}
	widen, add, over := c.converter(from, total), plus.under(c).on(total), divide.under(c).on(result)
	countAs := c.converter(types.Long, types.Wider(total, types.Long))
	return c.aggregate(&expr.Aggregator{
		DataType: result, CanBeNull: true, Buffer: []types.Field{field("sum", total), field("count", types.Long)},
		Init: func(buffer types.Row) { buffer[0], buffer[1] = zero, int64(0) },
		Update: func(buffer types.Row, args []any) {
			if args[0] != nil && buffer[0] != nil {
				buffer[0], buffer[1] = add(buffer[0], widen(args[0])), buffer[1].(int64)+1
			}
		},
		Merge: func(buffer, other types.Row) {
			// A sum that is NULL has overflowed.
			if buffer[0] == nil || other[0] == nil {
				buffer[0] = nil
				return
			}
			buffer[0], buffer[1] = add(buffer[0], other[0]), buffer[1].(int64)+other[1].(int64)
		},
		Result: func(buffer types.Row) any {
			if buffer[1] == int64(0) || buffer[0] == nil {
				return nil
			}
			return over(buffer[0], countAs(buffer[1]))
		},
	})
}

func extremeOfGroup(accepts string, direction int) builder {
	return func(c *Call) expr.Expr {
		c.expect(accepts)
		return folding(c, c.Name, c.typeOf(0), func(a, b any) any { return better(direction, a, b) })
	}
}

func extremeBy(direction int) builder {
	return func(c *Call) expr.Expr {
		c.expect("any, orderable")
		add := func(buffer types.Row, args []any) {
			if args[1] != nil && (buffer[1] == nil || types.Compare(buffer[1], args[1]) != direction) {
				copy(buffer, args)
			}
		}
		return c.aggregate(&expr.Aggregator{
			DataType: c.typeOf(0), CanBeNull: true,
			Buffer: []types.Field{field("valueWithExtremumOrdering", c.typeOf(0)), field("extremumOrdering", c.typeOf(1))},
			Update: add, Merge: func(buffer, other types.Row) { add(buffer, other) }, Result: firstField,
		})
	}
}

// ignoresNulls takes the flag that follows a function's other arguments, if it is there.
func (c *Call) ignoresNulls(position int) bool {
	if len(c.Args) <= position {
		return c.IgnoreNulls
	}
	ignores := c.constant(position, types.Boolean) == true
	c.Args = c.Args[:position]
	return ignores || c.IgnoreNulls
}

func endOfGroup(name string, keepsFirst bool) builder {
	return func(c *Call) expr.Expr {
		ignoresNulls := c.ignoresNulls(1)
		offer := func(buffer types.Row, v any, isSet bool) {
			if isSet && (!keepsFirst || buffer[1] == false) {
				buffer[0], buffer[1] = v, true
			}
		}
		return c.aggregate(&expr.Aggregator{
			DataType: c.typeOf(0), CanBeNull: true, Variant: types.Text(ignoresNulls, types.Boolean),
			Buffer: []types.Field{field(name, c.typeOf(0)), field("valueSet", types.Boolean)},
			Init:   func(buffer types.Row) { buffer[1] = false },
			Update: func(buffer types.Row, args []any) { offer(buffer, args[0], args[0] != nil || !ignoresNulls) },
			Merge:  func(buffer, other types.Row) { offer(buffer, other[0], other[1] == true) },
			Result: firstField,
			Print: func(args []string, style expr.Style) string {
				return c.Name + "(" + args[0] + style.Pick(", "+types.Text(ignoresNulls, types.Boolean), "") + ")"
			},
		})
	}
}

// PivotFirst returns the aggregate that sorts a group's values into an array, with
// a place for each wanted value of the pivot column.
func PivotFirst(column, v expr.Expr, wanted types.Array) expr.Expr {
	buffer := value.Mapped(wanted, func(each any) types.Field { return field(types.Text(each, column.Type()), v.Type()) })
	c := &Call{Name: "pivotfirst", Args: []expr.Expr{column, v}}
	return c.aggregate(&expr.Aggregator{
		DataType: types.ArrayOf(v.Type(), true), Buffer: buffer,
		Update: func(buffer types.Row, args []any) {
			if i := wanted.Index(args[0]); i >= 0 && args[1] != nil {
				buffer[i] = args[1]
			}
		},
		Merge: func(buffer, other types.Row) {
			for i, v := range other {
				if v != nil {
					buffer[i] = v
				}
			}
		},
		Result: func(buffer types.Row) any { return append(types.Array{}, buffer...) },
		Print: func(args []string, _ expr.Style) string {
			return "pivotfirst(" + strings.Join(append(args, types.FieldNames(buffer)...), ", ") + ", 0, 0)"
		},
	})
}
