package functions

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

func init() {
	declare("struct(*cols)", "One value with a field for each column.", `"name", "age"`, structOf)
	declare("named_struct(*cols)", "A struct of names and values in turn.", `F.lit("who"), "name"`, namedStruct)
	operator("getitem(collection, key)", getItem)
	operator("withfield(struct, name, value)", withField)
	operator("dropfields(struct, *names)", dropFields)
}

func structOf(c *Call) expr.Expr {
	fields, aliased := make([]types.Field, len(c.Args)), make([]bool, len(c.Args))
	for i, arg := range c.Args {
		fields[i] = types.Field{Name: fmt.Sprint("col", i+1), Type: arg.Type(), Nullable: arg.Nullable()}
		if column, ok := arg.(expr.Named); ok {
			c.Args[i], fields[i].Name = expr.Unalias(arg), column.ToAttribute().Name
			aliased[i] = expr.Name(c.Args[i]) != fields[i].Name
		}
	}
	call := neverNull(c.returning(types.StructOf(fields...), false, func(v values) any { return types.Row(slices.Clone(v)) }))
	call.Print = func(args []string, style expr.Style) string {
		for i, arg := range args {
			if args[i] = style.Pick(fields[i].Name+", "+arg, arg); style == expr.AsName && aliased[i] {
				args[i] += " AS " + fields[i].Name
			}
		}
		return "struct(" + strings.Join(args, ", ") + ")"
	}
	return call
}

func namedStruct(c *Call) expr.Expr {
	c.inPairs()
	fields := make([]types.Field, len(c.Args)/2)
	for i := range fields {
		fields[i] = types.Field{Name: c.constant(2*i, types.String).(string), Type: c.typeOf(2*i + 1), Nullable: c.Args[2*i+1].Nullable()}
	}
	return neverNull(c.returning(types.StructOf(fields...), false, func(v values) any {
		return types.Row(tabulate(len(fields), func(i int) any { return v[2*i+1] }))
	}))
}

func (c *Call) inPairs() {
	if len(c.Args)%2 != 0 {
		panic(c.function.wrongCount(len(c.Args)).WithHint("It takes keys and their values in turn."))
	}
}

// getItem is a.b and a[b], for structs, arrays of structs, arrays and maps.
func getItem(c *Call) expr.Expr {
	switch t := c.typeOf(0); {
	case t.Kind == types.StructKind:
		i := c.fieldOf(t)
		call := c.overFirst(t.Fields[i].Type, func(v values) any { return v[0].(types.Row)[i] })
		if call.Strict = true; t.Fields[i].Nullable {
			nullable(call)
		}
		return printed(call, "%s.%s", "%s.%s")
	case t.Kind == types.ArrayKind && t.Element.Kind == types.StructKind && c.typeOf(1) == types.String:
		i := c.fieldOf(t.Element)
		return printed(c.returning(types.ArrayOf(t.Element.Fields[i].Type, t.ContainsNull || t.Element.Fields[i].Nullable), true, func(v values) any {
			return tabulate(len(v.array(0)), func(j int) any {
				row, _ := v.array(0)[j].(types.Row)
				return at(types.Array(row), i)
			})
		}), "%s.%s", "%s.%s")
	case t.Kind == types.ArrayKind:
		fail := c.onBadValue()
		call := c.shaped("array, integral -> element?", true, func(v values) any {
			if v.int(1) < 0 || v.int(1) >= len(v.array(0)) {
				return fail(failure("ArrayIndexOutOfBoundsException", "INVALID_ARRAY_INDEX", "An array of %d elements has no index %d.", len(v.array(0)), v.int(1)).
					WithHint("ANSI mode is on, as in Spark 4. Use get(array, index) to get NULL instead."))
			}
			return v.array(0)[v.int(1)]
		})
		return printed(c.knowingElement(call, func(given, _ int) int { return given }), "%s[%s]", "%s[%s]")
	case t.Kind == types.MapKind:
		return printed(c.lookUp(), "%s[%s]", "%s[%s]")
	}
	panic(ast.Invalid("INVALID_EXTRACT_BASE_FIELD_TYPE", "`%s` is %s, which has no part `%s`.", expr.Name(c.Args[0]), c.typeOf(0).SQL(), expr.Name(c.Args[1])).
		WithHint("Only a struct, an array or a map has parts. For a part of a text, use substring."))
}

func (c *Call) lookUp() *expr.Call {
	c.convert(1, c.typeOf(0).Key)
	return nullable(c.returning(c.typeOf(0).Element, true, func(v values) any { return v.mapAt(0).Get(v[1]) }))
}

// fieldOf finds the field that the second argument names.
func (c *Call) fieldOf(t *types.Type) int {
	name, names := c.constant(1, types.String).(string), types.FieldNames(t.Fields)
	i := c.Rules.FieldIndex(t.Fields, name)
	if i < 0 {
		panic(ast.Invalid("FIELD_NOT_FOUND", "There is no field `%s` among [%s].", name, strings.Join(names, ", ")).WithWordedHint(phrase.DidYouMean(name, names)))
	}
	return i
}

// withField adds or replaces a field, which a name with dots finds in an inner struct.
func withField(c *Call) expr.Expr {
	c.expect("struct, string, any")
	name, inner, isNested := strings.Cut(c.constant(1, types.String).(string), ".")
	if isNested {
		c.Args[1], c.Args[2] = textLiteral(name), c.build(c.Name, c.build("getitem", c.Args[0], textLiteral(name)), textLiteral(inner), c.Args[2])
	}
	fields := slices.Clone(c.typeOf(0).Fields)
	i := c.Rules.FieldIndex(fields, name)
	if i < 0 {
		i, fields = len(fields), append(fields, types.Field{})
	}
	fields[i] = types.Field{Name: name, Type: c.typeOf(2), Nullable: c.Args[2].Nullable()}
	return printed(c.overFirst(types.StructOf(fields...), func(v values) any {
		row := make(types.Row, len(fields))
		copy(row, v[0].(types.Row))
		row[i] = v[2]
		return row
	}), "update_fields(%s, WithField(%s, %s))", "update_fields(%[1]s, WithField(%[3]s))")
}

func dropFields(c *Call) expr.Expr {
	c.expect("struct, string")
	if len(c.Args) > 2 {
		return c.build(c.Name, append([]expr.Expr{c.build(c.Name, c.Args[:2]...)}, c.Args[2:]...)...)
	}
	c.atLeast(2)
	name, inner, isNested := strings.Cut(c.constant(1, types.String).(string), ".")
	if isNested {
		return c.build("withfield", c.Args[0], textLiteral(name), c.build(c.Name, c.build("getitem", c.Args[0], textLiteral(name)), textLiteral(inner)))
	}
	fields := c.typeOf(0).Fields
	i := c.Rules.FieldIndex(fields, name)
	if i < 0 {
		return c.Args[0]
	}
	if len(fields) == 1 {
		panic(ast.Invalid("DATATYPE_MISMATCH.CANNOT_DROP_ALL_FIELDS", "A struct must keep one field at least."))
	}
	return printed(c.overFirst(types.StructOf(slices.Concat(fields[:i], fields[i+1:])...), func(v values) any {
		return slices.Concat(v[0].(types.Row)[:i], v[0].(types.Row)[i+1:])
	}), "update_fields(%s, DropField(%s))", "update_fields(%[1]s, dropfield())")
}
