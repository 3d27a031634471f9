package datasets

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/rdd"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var keyedClass = scala.NewClass(sqlPackage+"KeyValueGroupedDataset[K, V]", scala.Serializable)

// objectFunction is one task's function from objects, with their key if they are a group, to other objects.
type objectFunction = func(run func(...Value) Value, key Value, objects iter.Seq[Value]) iter.Seq[Value]

// resultOf is what the call's function gives, as far as that is known.
func (c *call) resultOf(f int) *scala.Type { return c.given.ArgType(f).Arg(-1) }

// mapObjects plans the call's function over a Dataset's objects, or over their groups.
func (c *call) mapObjects(operator string, d *dataset, by *keyed, result *scala.Type, apply objectFunction) logical.Plan {
	out, shipped, decode := c.encoder(c.given.TypeArg(0).Or(result)), c.driver.Caller(c.arg(0)), d.decoder(c)
	m := &logical.MapObjects{Unary: c.Origin().Over(d.Plan), Inputs: expr.List(d.Plan.Output()), Columns: expr.NewAttributes(out.fields)}
	decodeKey := func(any) Value { return nil }
	if c.element = out.element; by != nil {
		m.Child, m.Keys, decodeKey = by.plan, expr.List(by.keys()), c.rowDecoder(by.key.fields, by.key.element)
	}
	m.ObjectFunction = &logical.ObjectFunction{Operator: operator, Serial: expr.NewID(), Open: func(env *expr.Env) func(types.Row, iter.Seq[types.Row]) iter.Seq[types.Row] {
		task, _ := env.Task.(rdd.Task)
		run := shipped.Open(task)
		return func(key types.Row, rows iter.Seq[types.Row]) iter.Seq[types.Row] {
			objects := func(yield func(Value) bool) { rows(func(row types.Row) bool { return yield(decode(row)) }) }
			return func(yield func(types.Row) bool) {
				apply(run, decodeKey(key), objects)(func(object Value) bool { return yield(out.toRow(c.in, object)) })
			}
		}
	}}
	return m
}

func mapElements(d *dataset, c *call) logical.Plan {
	return c.mapObjects("MapElements", d, nil, c.resultOf(0), func(run func(...Value) Value, _ Value, objects iter.Seq[Value]) iter.Seq[Value] {
		return rdd.Mapped(objects, func(object Value) Value { return run(object) })
	})
}

// ofObject is the call's function of each whole object, as an expression.
func (c *call) ofObject(d *dataset, name string, result types.Field) ast.Expr {
	shipped, decode := c.driver.Caller(c.arg(0)), d.decoder(c)
	return c.calling(&udf{name: name, build: func(u *udf, args []expr.Expr) expr.Expr {
		return computed(&expr.Function{Variant: fmt.Sprintf("%p", u), OnObjects: true, Print: u.print}, result, args, func(task rdd.Task) func(types.Row) any {
			run := shipped.Open(task)
			return func(values types.Row) any { return toSQL(c.in, run(decode(values)), result) }
		})
	}}, c.All(d.Plan))
}

func filterObjects(d *dataset, c *call) any {
	return c.Analyzer.Filter(c.At, d.Plan, c.ofObject(d, "function", types.Field{Name: "the condition", Type: types.Boolean}))
}

// packed is some columns as the one that holds their object.
func (c *call) packed(columns []*expr.Attribute, element *scala.Type, name string) ast.Expr {
	all := analyzer.Columns(c.At, columns)
	if isFlat(element) {
		return ast.As(all[0], name)
	}
	return ast.As(c.Fn("struct", all...), name)
}

// joinWith packs each side before the join, so that one without a match is null as a whole.
func joinWith(d *dataset, c *call) any {
	other := scala.Arg[*dataset](c.given, 0, "Dataset")
	side := func(d *dataset, name string) logical.Plan {
		return c.Project(d.Plan, append(c.All(d.Plan), c.packed(d.Plan.Output(), d.element, name))...)
	}
	left := side(d, "left side")
	joined := c.Analyzer.Join(&ast.Join{At: c.At, How: c.text(2), On: c.onlyColumn(c.arg(1))}, left, side(other, "right side"))
	c.element = scala.TupleClass.Of(cmp.Or(d.element, rowType), cmp.Or(other.element, rowType))
	if len(joined.Output()) == len(left.Output()) {
		panic(ast.Invalid("INVALID_JOIN_TYPE_FOR_JOINWITH", "joinWith cannot be a %s join, which has no right side.", c.text(2)))
	}
	return c.Project(joined, ast.As(c.Exactly("left side"), "_1"), ast.As(c.Exactly("right side"), "_2"))
}

// keyed is a Dataset whose objects have been given keys.
type keyed struct {
	// values has the objects, and plan is its plan with the key's columns at the end.
	values *dataset
	plan   logical.Plan
	key    *encoder
}

func (k *keyed) Class() *scala.Class { return keyedClass }
func (k *keyed) source() *dataset    { return k.values }
func (k *keyed) Type() *scala.Type {
	return keyedClass.Of(k.key.element, cmp.Or(k.values.element, rowType))
}

func (k *keyed) keys() []*expr.Attribute {
	return k.plan.Output()[len(k.plan.Output())-len(k.key.fields):]
}

// appended adds the columns of what the call's function makes of each object.
func (c *call) appended(p logical.Plan, d *dataset, e *encoder) logical.Plan {
	whole := c.Project(p, append(c.All(p), ast.As(c.ofObject(d, "function", e.asField("value")), "key"))...)
	if isFlat(e.element) {
		return whole
	}
	object := c.All(whole)[len(p.Output())]
	return c.Project(whole, append(c.All(p), value.Mapped(e.fields, func(f types.Field) ast.Expr {
		return ast.As(c.Fn("getitem", object, c.value(f.Name)), "key."+f.Name)
	})...)...)
}

func groupByKey(d *dataset, c *call) any {
	key := c.encoder(c.given.TypeArg(0).Or(c.resultOf(0)))
	return &keyed{d, c.appended(d.Plan, d, key), key}
}

func mapValues(k *keyed, c *call) any {
	e := c.encoder(c.given.TypeArg(0).Or(c.resultOf(0)))
	p := c.appended(k.plan, k.values, e)
	made := c.All(p)[len(k.plan.Output()):]
	for i, f := range e.fields {
		made[i] = ast.As(made[i], f.Name)
	}
	p = c.Project(p, append(made, analyzer.Columns(c.At, k.keys())...)...)
	values := *k.values.Frame
	values.Plan = c.Project(p, c.All(p)[:len(made)]...)
	return &keyed{&dataset{Frame: &values, element: e.element}, p, k.key}
}

// aggregated pairs each key with the aggregates of its group.
func (k *keyed) aggregated(c *call, given ...Value) logical.Plan {
	items, elements := c.aggregates(k.values, given)
	if slices.Contains(elements, nil) {
		panic(scala.Mismatch(given[slices.Index(elements, nil)], "TypedColumn").WithHint(`Give the column its type, as in: sum("amount").as[Long]`))
	}
	c.element = scala.TupleClass.Of(append([]*scala.Type{k.key.element}, elements...)...)
	keys := analyzer.Columns(c.At, k.keys())
	key := ast.As(keys[0], "key")
	if !isFlat(k.key.element) {
		key = ast.As(c.Fn("struct", value.Tabulated(len(keys), func(i int) ast.Expr { return ast.As(keys[i], k.key.fields[i].Name) })...), "key")
	}
	return c.Analyzer.Aggregate(c.At, k.plan, &ast.Grouping{Keys: keys}, append([]ast.Expr{key}, items...))
}

func init() {
	const encoded = "(implicit encoder: Encoder[U]): Dataset[U]"
	offer(datasetClass, operators.DataFrame, methods[*dataset]{
		{"as[U]" + encoded, func(d *dataset, c *call) any {
			c.element = c.encoder(c.given.TypeArg(0)).element
			c.rowDecoder(d.Fields(), c.element) // It refuses a type that the columns do not fit.
			return d.Plan
		}},
		{"map[U](func: T => U)" + encoded, func(d *dataset, c *call) any { return mapElements(d, c) }},
		{"flatMap[U](func: T => IterableOnce[U])" + encoded, func(d *dataset, c *call) any {
			return c.mapObjects("MapPartitions", d, nil, c.resultOf(0).Element(), func(run func(...Value) Value, _ Value, objects iter.Seq[Value]) iter.Seq[Value] {
				return rdd.Expanded(objects, func(object Value) iter.Seq[Value] { return c.in.Each(run(object)) })
			})
		}},
		{"mapPartitions[U](func: Iterator[T] => Iterator[U])" + encoded, func(d *dataset, c *call) any {
			return c.mapObjects("MapPartitions", d, nil, c.resultOf(0).Element(), func(run func(...Value) Value, _ Value, objects iter.Seq[Value]) iter.Seq[Value] {
				return c.in.Each(run(c.in.NewIterator(objects)))
			})
		}},
		{"groupByKey[U](func: T => U)(implicit encoder: Encoder[U]): KeyValueGroupedDataset[U, T]", groupByKey},
		{`joinWith[U](other: Dataset[U], condition: Any, joinType: String = "inner"): Dataset[(T, U)]`, joinWith},
	})
	aggregating := func(k *keyed, c *call) any { return k.aggregated(c, c.given.Args...) }
	offer(keyedClass, operators.KeyValueGroupedDataset, methods[*keyed]{
		{"mapGroups[U](f: (K, Iterator[V]) => U)" + encoded, func(k *keyed, c *call) any {
			return c.mapObjects("MapGroups", k.values, k, c.resultOf(0), func(run func(...Value) Value, key Value, objects iter.Seq[Value]) iter.Seq[Value] {
				return slices.Values([]Value{run(key, c.in.NewIterator(objects))})
			})
		}},
		{"flatMapGroups[U](f: (K, Iterator[V]) => IterableOnce[U])" + encoded, func(k *keyed, c *call) any {
			return c.mapObjects("MapGroups", k.values, k, c.resultOf(0).Element(), func(run func(...Value) Value, key Value, objects iter.Seq[Value]) iter.Seq[Value] {
				return c.in.Each(run(key, c.in.NewIterator(objects)))
			})
		}},
		{"mapValues[U](func: V => U)(implicit encoder: Encoder[U]): KeyValueGroupedDataset[K, U]", mapValues},
		{"reduceGroups(f: (V, V) => V): Dataset[(K, V)]", func(k *keyed, c *call) any { return k.aggregated(c, c.reducing(c.arg(0), k.values.encoder())) }},
		{"count(): Dataset[(K, Long)]", func(k *keyed, c *call) any {
			return k.aggregated(c, c.in.CallMethod(functionsObject.Singleton(), "count", "*"))
		}},
		{"agg[A](col1: TypedColumn[V, A]): Dataset[(K, A)]", aggregating},
		{"agg[A, B](col1: TypedColumn[V, A], col2: TypedColumn[V, B]): Dataset[(K, A, B)]", aggregating},
		{"agg[A, B, C](col1: TypedColumn[V, A], col2: TypedColumn[V, B], col3: TypedColumn[V, C]): Dataset[(K, A, B, C)]", aggregating},
		{"agg[A, B, C, D](col1: TypedColumn[V, A], col2: TypedColumn[V, B], col3: TypedColumn[V, C], col4: TypedColumn[V, D]): Dataset[(K, A, B, C, D)]", aggregating},
		{"keys: Dataset[K]", func(k *keyed, c *call) any {
			c.element = k.key.element
			p := analyzer.Rename(c.At, c.Project(k.plan, analyzer.Columns(c.At, k.keys())...), types.FieldNames(k.key.fields))
			return c.Distinct(p, p.Output())
		}},
	})
	keyedClass.Lacks("cogroup", "cogroupSorted", "flatMapSortedGroups", "keyAs", "mapGroupsWithState", "flatMapGroupsWithState")
}
