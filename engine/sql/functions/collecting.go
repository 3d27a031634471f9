package functions

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func init() {
	declareAggregate("collect_list(col)", "A group's values as an array, in the order in which they come.", `"age"`, collectList)
	declareAggregate("array_agg(col)", "Another name for collect_list.", `"age"`, func(c *Call) expr.Expr { return c.build("collect_list", c.Args...) })
	declareAggregate("collect_set(col)", "A group's different values as an array, in the order of their hashes.", `"name"`, func(c *Call) expr.Expr {
		c.expect("orderable")
		t := types.ArrayOf(c.typeOf(0), false)
		return gathering(c, t, func() *hashSet { return &hashSet{list: list{t: t}, seen: map[string]bool{}, buckets: 16} }, func(s *hashSet) any { return s.ordered() })
	})
	declareAggregate("listagg(col, 'delimiter=None)", "A group's values joined into one text.", `"name", ", "`, listAgg)
	synonyms("listagg", "string_agg")
	inPython("listagg_distinct(col, 'delimiter=None)", "A group's different values joined into one text.", `"name", ", "`, distinctly("listagg")).IsAggregate = true
	inPython("string_agg_distinct(col, 'delimiter=None)", "The same as listagg_distinct.", `"name", ", "`, distinctly("string_agg")).IsAggregate = true
	declareAggregate("mode(col, deterministic=None)", "A group's most frequent value, and of several the smallest.", `"age"`, mode)
	declareAggregate("median(col)", "The middle of a group's values, or halfway between the middle two.", `"age"`, func(c *Call) expr.Expr {
		c.expect("number")
		return ofSorted(c, types.Double, func(sorted types.Array) any { return interpolate(sorted, 0.5) })
	})
	declareAggregate("percentile(col, percentage, frequency=1)", "The exact value below which a share of a group's values lie.", `"height", [0.25, 0.5]`, func(c *Call) expr.Expr {
		c.expect("number, any")
		if !expr.Equal(c.Args[2], integer(1)) {
			panic(value.Unsupported("Shufflescope does not support a frequency in percentile"))
		}
		t, each := c.shares(types.Double)
		return ofSorted(c, t, func(sorted types.Array) any {
			return each(func(share float64) any { return interpolate(sorted, share) })
		})
	})
}

// gatherer is the state of an aggregate that keeps an object.
type gatherer[T any] interface {
	expr.ObjectBuffer
	add(v any)
	merge(other T)
}

// gathering builds an aggregate over its first argument's values that are not NULL.
func gathering[T gatherer[T]](c *Call, t *types.Type, empty func() T, result func(T) any) *expr.Aggregate {
	aggregate := c.aggregate(&expr.Aggregator{
		DataType: t, Object: true, Buffer: []types.Field{field("buf", types.Binary)},
		Init: func(buffer types.Row) { buffer[0] = empty() },
		Update: func(buffer types.Row, args []any) {
			if args[0] != nil {
				buffer[0].(T).add(args[0])
			}
		},
		Merge:  func(buffer, other types.Row) { buffer[0].(T).merge(other[0].(T)) },
		Result: func(buffer types.Row) any { return result(buffer[0].(T)) },
	})
	aggregate.Print = func(args []string, style expr.Style) string {
		return c.Name + "(" + strings.Join(args, ", ") + style.Pick(", 0, 0)", ")")
	}
	return aggregate
}

type list struct {
	items types.Array
	t     *types.Type
}

func (l *list) Contents() (types.Array, *types.Type) { return l.items, l.t }
func (l *list) add(v any)                            { l.items = append(l.items, v) }
func (l *list) merge(other *list)                    { l.items = append(l.items, other.items...) }

func ofList(c *Call, t *types.Type, result func(items types.Array) any) *expr.Aggregate {
	listType := types.ArrayOf(c.typeOf(0), false)
	return gathering(c, t, func() *list { return &list{t: listType} }, func(l *list) any { return result(slices.Clip(l.items)) })
}

func collectList(c *Call) expr.Expr {
	return ofList(c, types.ArrayOf(c.typeOf(0), false), func(items types.Array) any { return items })
}

// ofSome is NULL for a group without values.
func ofSome(c *Call, t *types.Type, result func(items types.Array) any) *expr.Aggregate {
	aggregate := ofList(c, t, func(items types.Array) any {
		if len(items) == 0 {
			return nil
		}
		return result(items)
	})
	aggregate.CanBeNull = true
	return aggregate
}

func ofSorted(c *Call, t *types.Type, result func(sorted types.Array) any) *expr.Aggregate {
	return ofSome(c, t, func(items types.Array) any { return result(slices.SortedFunc(slices.Values(items), types.Compare)) })
}

func listAgg(c *Call) expr.Expr {
	t := types.String
	if c.typeOf(0) == types.Binary && len(c.WithinGroup) == 0 {
		t = types.Binary
	}
	text := c.converter(t, types.String)
	c.convert(0, t)
	separator := ""
	if len(c.Args) == 1 {
		c.Args = append(c.Args, expr.NewLiteral(nil, types.Null))
	} else if c.typeOf(1) != types.Null {
		separator = text(c.constant(1, t)).(string)
	}
	if len(c.WithinGroup) > 0 {
		return orderedList(c, separator)
	}
	back := c.converter(types.String, t)
	return ofSome(c, t, func(items types.Array) any { return back(joinTexts(value.Mapped(items, text), separator)) })
}

func mode(c *Call) expr.Expr {
	c.expect("orderable, boolean")
	deterministic := len(c.Args) > 1 && c.constant(1, types.Boolean) == true
	c.Args = c.Args[:1]
	aggregate := ofSorted(c, c.typeOf(0), func(sorted types.Array) (best any) {
		longest, start := 0, 0
		for i, v := range sorted {
			if types.Compare(v, sorted[start]) != 0 {
				start = i
			}
			if i-start+1 > longest {
				best, longest = v, i-start+1
			}
		}
		return best
	})
	if deterministic {
		return calledAs("mode() WITHIN GROUP (ORDER BY "+expr.Name(c.Args[0])+" DESC)", aggregate)
	}
	return aggregate
}

// shares reads the second argument, which is one share or an array of them. It returns
// the type of the result, and a function that makes the result from each share's value.
func (c *Call) shares(element *types.Type) (*types.Type, func(valueAt func(share float64) any) any) {
	isArray := c.typeOf(1).Kind == types.ArrayKind
	var shares types.Array
	if isArray {
		shares = c.constant(1, types.ArrayOf(types.Double, false)).(types.Array)
	} else {
		shares = types.Array{c.constant(1, types.Double)}
	}
	if slices.ContainsFunc(shares, func(share any) bool { return types.Compare(share, 0.0) < 0 || types.Compare(share, 1.0) > 0 }) {
		panic(ast.Invalid("DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE", "`%s` takes shares from 0 to 1.", c.Name).WithHint("The median is 0.5."))
	}
	if !isArray {
		return element, func(valueAt func(float64) any) any { return valueAt(shares[0].(float64)) }
	}
	return types.ArrayOf(element, false), func(valueAt func(float64) any) any {
		return tabulate(len(shares), func(i int) any { return valueAt(shares[i].(float64)) })
	}
}

func interpolate(sorted types.Array, share float64) float64 {
	place := float64(len(sorted)-1) * share
	below, above := math.Floor(place), math.Ceil(place)
	low, high := cast.Float(sorted[int(below)]), cast.Float(sorted[int(above)])
	if low == high {
		return low
	}
	return rounded((above-place)*low) + rounded((place-below)*high)
}

// hashSet keeps track of how many buckets Scala's set would have, since that decides the order of its values.
type hashSet struct {
	list
	seen    map[string]bool
	buckets uint32
}

func (s *hashSet) add(v any) {
	if uint32(len(s.items)+1) >= s.buckets*3/4 {
		s.buckets *= 2
	}
	s.put(v)
}

func (s *hashSet) put(v any) {
	if key := types.Key(v); !s.seen[key] {
		s.seen[key] = true
		s.list.add(v)
	}
}

// merge makes room for the other set alone, however full the two leave the buckets.
func (s *hashSet) merge(other *hashSet) {
	for s.buckets < uint32(len(other.items)+1)*4/3 {
		s.buckets *= 2
	}
	for _, v := range other.items {
		s.put(v)
	}
}

func (s *hashSet) ordered() types.Array {
	spread := func(v any) uint32 {
		h := scalaHash(v, s.t.Element)
		return h ^ h>>16
	}
	return slices.SortedStableFunc(slices.Values(s.items), func(a, b any) int {
		x, y := spread(a), spread(b)
		return cmp.Or(cmp.Compare(x%s.buckets, y%s.buckets), cmp.Compare(int32(x), int32(y)))
	})
}

// scalaHash gives equal numbers of any type one hash.
func scalaHash(v any, t *types.Type) uint32 {
	switch v := v.(type) {
	case bool:
		return map[bool]uint32{true: 1231, false: 1237}[v]
	case types.Days:
		return uint32(v)
	case types.Micros:
		return scalaHash(int64(v), t)
	case int64:
		if types.Integer.Holds(v) {
			return uint32(v)
		}
		return uint32(v ^ v>>32)
	case float64:
		if float64(int64(v)) == v {
			return scalaHash(int64(v), t)
		} else if float64(float32(v)) == v {
			return math.Float32bits(float32(v))
		}
		return uint32(math.Float64bits(v) ^ math.Float64bits(v)>>32)
	}
	return uint32(types.Hash(v, t, types.HashSeed))
}
