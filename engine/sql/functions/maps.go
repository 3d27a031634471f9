package functions

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

func init() {
	operator("map(*cols)", mapOf)
	inPython("create_map(*cols)", "A map of keys and values in turn.", `"name", "age"`, func(c *Call) expr.Expr { return Build("map", c.Args...) })
	declare("map_keys(col)", "A map's keys, as an array.", `"pets"`, func(c *Call) expr.Expr {
		c.expect("map")
		return c.returning(types.ArrayOf(c.typeOf(0).Key, true), true, func(v values) any { return v.mapAt(0).Keys })
	})
	declare("map_values(col)", "A map's values, as an array.", `"pets"`, func(c *Call) expr.Expr {
		c.expect("map")
		return c.returning(types.ArrayOf(c.typeOf(0).Element, true), true, func(v values) any { return v.mapAt(0).Values })
	})
	declare("map_entries(col)", "A map as an array of keys with their values.", `"pets"`, func(c *Call) expr.Expr {
		c.expect("map")
		t := c.typeOf(0)
		entry := types.StructOf(types.Field{Name: "key", Type: t.Key}, types.Field{Name: "value", Type: t.Element, Nullable: t.ContainsNull})
		return c.returning(types.ArrayOf(entry, false), true, func(v values) any {
			return tabulate(len(v.mapAt(0).Keys), func(i int) any { return types.Row{v.mapAt(0).Keys[i], v.mapAt(0).Values[i]} })
		})
	})
	declare("map_contains_key(col, 'value)", "Whether a map has a key.", `"pets", "dogs"`, func(c *Call) expr.Expr {
		c.expect("map, any")
		c.convert(1, c.typeOf(0).Key)
		return nullable(c.returning(types.Boolean, true, func(v values) any { return v.mapAt(0).Keys.Index(v[1]) >= 0 }))
	})
	declare("map_from_arrays(col1, col2)", "A map of an array of keys and an array of values.", `F.array("name"), F.array("age")`, mapFromArrays)
	declare("map_from_entries(col)", "A map of an array of pairs.", `F.array(F.struct("name", "age"))`, mapFromEntries)
	declare("map_concat(*cols)", "Several maps as one. They may not share a key.", `"pets", F.create_map(F.lit("fish"), "age")`, func(c *Call) expr.Expr {
		c.atLeast(1)
		c.expect("map")
		t := c.unify()
		return c.returning(t, true, func(v values) any {
			var keys, held types.Array
			for i := range v {
				keys, held = append(keys, v.mapAt(i).Keys...), append(held, v.mapAt(i).Values...)
			}
			return newMap(keys, held, t.Key)
		})
	})
}

// newMap refuses a NULL key and a key that comes twice.
func newMap(keys, held types.Array, keyType *types.Type) *types.Map {
	seen := map[string]bool{}
	for _, key := range keys {
		if key == nil {
			panic(failure("SparkRuntimeException", "NULL_MAP_KEY", "A map's key cannot be NULL."))
		}
		if seen[types.Key(key)] {
			panic(failure("SparkRuntimeException", "DUPLICATED_MAP_KEY", "A map has the key %s twice.", types.Text(key, keyType)))
		}
		seen[types.Key(key)] = true
	}
	return &types.Map{Keys: keys, Values: held}
}

func mapOf(c *Call) expr.Expr {
	c.inPairs()
	t := types.MapOf(types.Null, types.Null, false)
	if len(c.Args) > 0 {
		var keys, held []int
		for i := 0; i < len(c.Args); i += 2 {
			keys, held = append(keys, i), append(held, i+1)
		}
		t = types.MapOf(c.unify(keys...), c.unify(held...), slices.ContainsFunc(held, func(i int) bool { return c.Args[i].Nullable() }))
	}
	return neverNull(c.returning(t, false, func(v values) any {
		return newMap(tabulate(len(v)/2, func(i int) any { return v[2*i] }), tabulate(len(v)/2, func(i int) any { return v[2*i+1] }), t.Key)
	}))
}

func mapFromArrays(c *Call) expr.Expr {
	c.expect("array")
	t := types.MapOf(c.typeOf(0).Element, c.typeOf(1).Element, c.typeOf(1).ContainsNull)
	return c.returning(t, true, func(v values) any {
		if len(v.array(0)) != len(v.array(1)) {
			panic(failure("SparkRuntimeException", "MAP_KEY_VALUE_DIFF_SIZES", "There are %d keys, but %d values.", len(v.array(0)), len(v.array(1))))
		}
		return newMap(v.array(0), v.array(1), t.Key)
	})
}

func mapFromEntries(c *Call) expr.Expr {
	t := c.typeOf(0)
	if t.Kind != types.ArrayKind || len(t.Element.Fields) != 2 {
		panic(c.mismatch(0, "an ARRAY of pairs"))
	}
	key, held := t.Element.Fields[0], t.Element.Fields[1]
	call := c.returning(types.MapOf(key.Type, held.Type, held.Nullable), true, func(v values) any {
		entries := v.array(0)
		if hasNull(entries) {
			return nil
		}
		part := func(n int) types.Array {
			return tabulate(len(entries), func(i int) any { return entries[i].(types.Row)[n] })
		}
		return newMap(part(0), part(1), key.Type)
	})
	return nullableIf(t.ContainsNull, call)
}
