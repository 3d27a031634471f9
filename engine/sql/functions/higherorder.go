package functions

import (
	"slices"

	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func init() {
	declare("transform(col, f)", "An array with a function applied to each element, and perhaps its index.", `"scores", lambda x, i: x * 10 + i`, transform)
	declare("filter(col, f)", "The elements of an array for which a function is true.", `"scores", lambda x: x > 2`, func(c *Call) expr.Expr {
		c.expect("array, any")
		c.bind(1, 1, types.Boolean, elementOf(c.typeOf(0)), position)
		return c.overFirst(c.typeOf(0), func(v values) any {
			kept := types.Array{}
			for i, element := range v.array(0) {
				if v.lambda(1)(element, int64(i)) == true {
					kept = append(kept, element)
				}
			}
			return kept
		})
	})
	declare("exists(col, f)", "Whether a function is true for some element of an array.", `"scores", lambda x: x < 2`, quantifier(true))
	declare("forall(col, f)", "Whether a function is true for every element of an array.", `"scores", lambda x: x > 2`, quantifier(false))
	declare("aggregate(col, initialValue, merge, finish=None)", "An array folded into one value.", `"scores", F.lit(0), lambda total, x: total + x`, foldArray)
	synonyms("aggregate", "reduce")
	declare("zip_with(left, right, f)", "Two arrays merged, element by element.", `"tags", "scores", lambda tag, n: F.concat(tag, n)`, zipWith)
	declare("array_sort(col, comparator=None)", "An array in ascending order with NULLs last, or in a comparator's order.", `"scores"`, sortByLambda)
	declare("map_zip_with(col1, col2, f)", "Two maps merged, key by key.", `"pets", "pets", lambda k, a, b: a + b`, zipMaps)
	declare("map_filter(col, f)", "The entries of a map for which a function is true.", `"pets", lambda k, v: v > 0`, mapFilter)
	declare("transform_keys(col, f)", "A map with a function's results as its keys.", `"pets", lambda k, v: F.upper(k)`, transformMap(true))
	declare("transform_values(col, f)", "A map with a function's results as its values.", `"pets", lambda k, v: v + 1`, transformMap(false))
}

func transform(c *Call) expr.Expr {
	c.expect("array, any")
	body := c.bind(1, 1, nil, elementOf(c.typeOf(0)), position)
	return c.overFirst(types.ArrayOf(body.Type(), body.Nullable()), func(v values) any {
		return tabulate(len(v.array(0)), func(i int) any { return v.lambda(1)(v.array(0)[i], int64(i)) })
	})
}

func tabulate(count int, item func(i int) any) types.Array {
	return value.Tabulated(count, item)
}

// quantifier is three-valued: one decisive element settles it, even beside a NULL.
func quantifier(decisive bool) builder {
	return func(c *Call) expr.Expr {
		c.expect("array, any")
		c.bind(1, 1, types.Boolean, elementOf(c.typeOf(0)))
		return c.returning(types.Boolean, true, func(v values) any {
			var otherwise any = !decisive
			for _, element := range v.array(0) {
				if holds := v.lambda(1)(element); holds == decisive {
					return decisive
				} else if holds == nil {
					otherwise = nil
				}
			}
			return otherwise
		})
	}
}

func identity() *Lambda {
	return NewLambda([]string{"id"}, func(variables []*expr.Variable) expr.Expr { return variables[0] })
}

func foldArray(c *Call) expr.Expr {
	c.expect("array, any")
	total := slot{c.typeOf(1), true}
	if merged := c.bind(2, 2, nil, total, elementOf(c.typeOf(0))); !merged.Type().Same(total.t) {
		panic(c.mismatch(2, total.t.SQL()).WithHint("Give the initial value the type of the result, such as lit(0.0) or lit(0).cast(\"long\")."))
	}
	if len(c.Args) == 3 {
		c.Args = append(c.Args, identity())
	}
	return nullable(c.overFirst(c.bind(3, 1, nil, total).Type(), func(v values) any {
		soFar := v[1]
		for _, element := range v.array(0) {
			soFar = v.lambda(2)(soFar, element)
		}
		return v.lambda(3)(soFar)
	}))
}

// at returns an array's element, or NULL past its end.
func at(array types.Array, i int) any {
	if i < len(array) {
		return array[i]
	}
	return nil
}

func zipWith(c *Call) expr.Expr {
	c.expect("array, array, any")
	body := c.bind(2, 2, nil, slot{c.typeOf(0).Element, true}, slot{c.typeOf(1).Element, true})
	call := c.returning(types.ArrayOf(body.Type(), body.Nullable()), true, func(v values) any {
		return tabulate(max(len(v.array(0)), len(v.array(1))), func(i int) any { return v.lambda(2)(at(v.array(0), i), at(v.array(1), i)) })
	})
	call.IsNullable = func(args []expr.Expr) bool { return expr.AnyNullable(args[:2]) }
	return call
}

// nullsLast is the comparator that Spark writes out for array_sort, and shows in the column's name.
func nullsLast(variables []*expr.Variable) expr.Expr {
	a, b := variables[0], variables[1]
	order := Build("if", Build("<", a, b), integer(-1), Build("if", Build(">", a, b), integer(1), integer(0)))
	return Build("if", expr.And(expr.IsNull(a), expr.IsNull(b)), integer(0),
		Build("if", expr.IsNull(a), integer(1), Build("if", expr.IsNull(b), integer(-1), order)))
}

func sortByLambda(c *Call) expr.Expr {
	if c.expect("array, any"); len(c.Args) == 1 {
		c.Args = append(c.Args, NewLambda([]string{"left", "right"}, nullsLast))
	}
	c.bind(1, 2, types.Integer, elementOf(c.typeOf(0)), elementOf(c.typeOf(0)))
	return c.overFirst(c.typeOf(0), func(v values) any {
		sorted := slices.Clone(v.array(0))
		slices.SortStableFunc(sorted, func(a, b any) int {
			order := v.lambda(1)(a, b)
			if order == nil {
				panic(failure("SparkRuntimeException", "COMPARATOR_RETURNS_NULL", "The comparator of array_sort gave NULL, and not a number."))
			}
			return int(cast.Float(order))
		})
		return sorted
	})
}

func mapFilter(c *Call) expr.Expr {
	c.expect("map, any")
	c.bind(1, 2, types.Boolean, slot{t: c.typeOf(0).Key}, elementOf(c.typeOf(0)))
	return c.overFirst(c.typeOf(0), func(v values) any {
		kept := &types.Map{}
		for i, key := range v.mapAt(0).Keys {
			if held := v.mapAt(0).Values[i]; v.lambda(1)(key, held) == true {
				kept.Keys, kept.Values = append(kept.Keys, key), append(kept.Values, held)
			}
		}
		return kept
	})
}

func zipMaps(c *Call) expr.Expr {
	c.expect("map, map, any")
	key := c.typeOf(0).Key
	c.convert(1, types.MapOf(key, c.typeOf(1).Element, true))
	body := c.bind(2, 3, nil, slot{t: key}, slot{c.typeOf(0).Element, true}, slot{c.typeOf(1).Element, true})
	call := c.returning(types.MapOf(key, body.Type(), body.Nullable()), true, func(v values) any {
		a, b := v.mapAt(0), v.mapAt(1)
		keys := distinct(slices.Concat(a.Keys, b.Keys), nil, false)
		return &types.Map{Keys: keys, Values: tabulate(len(keys), func(i int) any { return v.lambda(2)(keys[i], a.Get(keys[i]), b.Get(keys[i])) })}
	})
	call.IsNullable = func(args []expr.Expr) bool { return expr.AnyNullable(args[:2]) }
	return call
}

func transformMap(keys bool) builder {
	return func(c *Call) expr.Expr {
		c.expect("map, any")
		t := *c.typeOf(0)
		if body := c.bind(1, 2, nil, slot{t: t.Key}, elementOf(&t)); keys {
			t.Key = body.Type()
		} else {
			t.Element, t.ContainsNull = body.Type(), body.Nullable()
		}
		newMap := c.mapMaker(t.Key)
		return c.overFirst(&t, func(v values) any {
			m := v.mapAt(0)
			results := tabulate(len(m.Keys), func(i int) any { return v.lambda(1)(m.Keys[i], m.Values[i]) })
			if keys {
				return newMap(results, m.Values)
			}
			return &types.Map{Keys: m.Keys, Values: results}
		})
	}
}
