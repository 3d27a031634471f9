package functions

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// A generator is a call whose value is an array of the rows that it yields.
const generatorVariant = "generator"

// IsGenerator reports whether e makes several rows of one, as explode does.
func IsGenerator(e expr.Expr) bool {
	call, ok := e.(*expr.Call)
	return ok && call.Variant == generatorVariant
}

// IsOuter reports whether a generator keeps a row for which it yields nothing.
func IsOuter(generator expr.Expr) bool {
	return strings.HasSuffix(generator.(*expr.Call).Name, "_outer")
}

func init() {
	declare("explode(col)", "A row for each element of an array, or each entry of a map.", `"tags"`, explode(false))
	declare("explode_outer(col)", "Like explode, but an empty or NULL collection gives a row of NULL.", `"pets"`, explode(false))
	declare("posexplode(col)", "Like explode, with each element's position.", `"scores"`, explode(true))
	declare("posexplode_outer(col)", "Like explode_outer, with each element's position.", `"tags"`, explode(true))
	declare("inline(col)", "A row for each struct in an array, with a column for each field.", `F.arrays_zip("tags", "scores")`, inline)
	declare("inline_outer(col)", "Like inline, but an empty or NULL array gives a row of NULLs.", `F.arrays_zip("tags", "scores")`, inline)
	declare("stack(*cols)", "The values after the first, dealt into that many rows.", `F.lit(2), F.lit("age"), "age", F.lit("pets"), F.size("pets")`, stack)
}

func (c *Call) generator(columns []types.Field, rows func(values) any) expr.Expr {
	call := c.returning(types.ArrayOf(types.StructOf(columns...), false), false, rows)
	if call.Variant = generatorVariant; IsOuter(call) {
		for i := range columns {
			columns[i].Nullable = true
		}
	}
	return spelled(strings.TrimSuffix(c.Name, "_outer"), call)
}

func explode(numbered bool) builder {
	return func(c *Call) expr.Expr {
		t := c.typeOf(0)
		columns := []types.Field{{Name: "pos", Type: types.Integer}, {Name: "col", Type: t.Element, Nullable: t.ContainsNull}}
		if t.Kind == types.MapKind {
			columns[1].Name = "value"
			columns = slices.Insert(columns, 1, types.Field{Name: "key", Type: t.Key})
		} else if t.Kind != types.ArrayKind {
			panic(c.mismatch(0, "an ARRAY or a MAP").WithHint("To make an array of text, use split."))
		}
		first := 1
		if numbered {
			first = 0
		}
		return c.generator(columns[first:], func(v values) any {
			switch collection := v[0].(type) {
			case types.Array:
				return tabulate(len(collection), func(i int) any { return types.Row{int64(i), collection[i]}[first:] })
			case *types.Map:
				return tabulate(len(collection.Keys), func(i int) any { return types.Row{int64(i), collection.Keys[i], collection.Values[i]}[first:] })
			}
			return nil
		})
	}
}

func inline(c *Call) expr.Expr {
	t := c.typeOf(0)
	if t.Kind != types.ArrayKind || t.Element.Kind != types.StructKind {
		panic(c.mismatch(0, "an ARRAY of STRUCT"))
	}
	columns := slices.Clone(t.Element.Fields)
	if t.ContainsNull {
		columns = t.Element.AsNullable().Fields
	}
	return c.generator(columns, func(v values) any {
		structs, _ := v[0].(types.Array)
		return tabulate(len(structs), func(i int) any {
			if structs[i] == nil {
				return make(types.Row, len(columns))
			}
			return structs[i]
		})
	})
}

func stack(c *Call) expr.Expr {
	c.atLeast(2)
	rows := c.positive(0)
	width := (len(c.Args) - 1 + rows - 1) / rows
	checkLength(c.Name, rows, width)
	columns := value.Tabulated(width, func(i int) types.Field { return field(fmt.Sprint("col", i), types.Null) })
	for i, arg := range c.Args[1:] {
		if column := &columns[i%width]; column.Type == types.Null {
			column.Type = arg.Type()
		} else if arg.Type() != types.Null && !arg.Type().Same(column.Type) {
			panic(c.mismatch(i+1, column.Type.SQL()))
		}
	}
	for i, arg := range c.Args[1:] {
		c.Args[i+1] = c.implicit(arg, columns[i%width].Type)
	}
	return c.generator(columns, func(v values) any {
		return tabulate(rows, func(row int) any {
			return types.Row(tabulate(width, func(i int) any { return at(types.Array(v), 1+row*width+i) }))
		})
	})
}
