package datasets

import (
	"cmp"
	"slices"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

func init() {
	offer(datasetClass, operators.DataFrame, methods[*dataset]{
		{"select[A](c1: TypedColumn[T, A]): Dataset[A]", selectColumns},
		{"select[A, B](c1: TypedColumn[T, A], c2: TypedColumn[T, B]): Dataset[(A, B)]", selectColumns},
		{"select[A, B, C](c1: TypedColumn[T, A], c2: TypedColumn[T, B], c3: TypedColumn[T, C]): Dataset[(A, B, C)]", selectColumns},
		{"select(cols: Any*): DataFrame", selectColumns},
		{"select(col: String, cols: String*): DataFrame", selectColumns},
		{"selectExpr(exprs: String*): DataFrame", func(d *dataset, c *call) any { return c.Select(d.Plan, value.Mapped(c.texts(0), c.Expression), true) }},
		{"filter, where(condition: Column): This", func(d *dataset, c *call) any { return c.Filter(d.Plan, c.onlyColumn(c.arg(0)), false) }},
		{"filter, where(conditionExpr: String): This", func(d *dataset, c *call) any { return c.Filter(d.Plan, c.Expression(c.text(0)), true) }},
		{"filter(func: T => Boolean): This", filterObjects},
		{"withColumn(colName: String, col: Any): DataFrame", func(d *dataset, c *call) any {
			return c.WithColumns(d.Plan, ast.As(c.onlyColumn(c.arg(1)), c.text(0)))
		}},
		{"withColumns(colsMap: Map[String, Column]): DataFrame", func(d *dataset, c *call) any {
			return c.WithColumns(d.Plan, value.Mapped(c.pairs(c.arg(0)), func(pair value.Tuple) *ast.Alias { return ast.As(c.onlyColumn(pair[1]), asText(pair[0])) })...)
		}},
		{"withColumnRenamed(existingName: String, newName: String): DataFrame", func(d *dataset, c *call) any { return c.Renamed(d.Plan, c.text(0), c.text(1)) }},
		{"withColumnsRenamed(colsMap: Map[String, String]): DataFrame", func(d *dataset, c *call) any {
			p := d.Plan
			for _, pair := range c.pairs(c.arg(0)) {
				p = c.Renamed(p, asText(pair[0]), asText(pair[1]))
			}
			return p
		}},
		{"drop(cols: Any*): DataFrame", func(d *dataset, c *call) any {
			return c.Drop(d.Plan, value.Mapped(c.rest(0), func(v Value) session.Unwanted {
				if name, ok := v.(string); ok {
					return session.Unwanted{Name: name}
				}
				return session.Unwanted{Name: c.in.ToString(v), Column: c.named(v)}
			}))
		}},
		{"toDF(colNames: String*): DataFrame", func(d *dataset, c *call) any { return c.renamed(d.Plan) }},
		{"toDF: DataFrame", func(d *dataset, _ *call) any { return d.Plan }},
		{"to(schema: StructType): DataFrame", func(d *dataset, c *call) any { return c.To(d.Plan, c.schema(0)) }},
		{"as, alias(alias: String): This", alias},
		{"as, alias(alias: Symbol): This", alias},
		{"transform[U](t: Dataset[T] => Dataset[U]): Dataset[U]", func(d *dataset, c *call) any { return c.in.Call(c.arg(0), d) }},
		{"hint(name: String, parameters: Any*): This", func(d *dataset, c *call) any {
			args := value.Mapped(c.rest(1), func(v Value) ast.Expr { return c.argument(functions.Param{}, v) })
			return c.Analyzer.Hint(ast.Hint{At: c.At, Name: c.text(0), Args: args}, d.Plan)
		}},
		{"unpivot, melt(ids: Array[Column], values: Array[Column], variableColumnName: String, valueColumnName: String): DataFrame", func(d *dataset, c *call) any {
			return c.Analyzer.Unpivot(c.At, d.Plan, value.Mapped(c.given.Items(0), c.named), value.Mapped(c.given.Items(1), c.named), c.text(2), c.text(3))
		}},
		{"unpivot, melt(ids: Array[Column], variableColumnName: String, valueColumnName: String): DataFrame", func(d *dataset, c *call) any {
			return c.Analyzer.Unpivot(c.At, d.Plan, value.Mapped(c.given.Items(0), c.named), nil, c.text(1), c.text(2))
		}},

		{"orderBy, sort, sortWithinPartitions(sortExprs: Any*): This", sort},
		{"orderBy, sort, sortWithinPartitions(sortCol: String, sortCols: String*): This", sort},
		{"repartition, repartitionByRange(numPartitions: Int, partitionExprs: Any*): This", func(d *dataset, c *call) any {
			return c.Analyzer.Repartition(c.At, d.Plan, c.PartitionCount(c.given.Long(0)), c.columns(1), c.Operator == "repartitionByRange")
		}},
		{"repartition, repartitionByRange(partitionExprs: Any*): This", func(d *dataset, c *call) any {
			return c.Analyzer.Repartition(c.At, d.Plan, 0, c.columns(0), c.Operator == "repartitionByRange")
		}},
		{"coalesce(numPartitions: Int): This", func(d *dataset, c *call) any {
			return &logical.Repartition{Unary: c.Origin().Over(d.Plan), Partitions: c.PartitionCount(c.given.Long(0))}
		}},
		{"limit(n: Int): This", func(d *dataset, c *call) any { return c.Limit(d.Plan, c.RowCount(c.given.Long(0))) }},
		{"offset(n: Int): This", func(d *dataset, c *call) any {
			return &logical.Offset{Unary: c.Origin().Over(d.Plan), Count: c.RowCount(c.given.Long(0))}
		}},
		{"distinct, dropDuplicates(): This", func(d *dataset, c *call) any { return c.Distinct(d.Plan, d.Plan.Output()) }},
		{"dropDuplicates(colNames: Any*): This", func(d *dataset, c *call) any { return c.Distinct(d.Plan, c.Resolved(d.Plan, c.texts(0))) }},
		{"sample(withReplacement: Boolean, fraction: Double, seed: Long = drawn): This", func(d *dataset, c *call) any {
			return c.Sample(d.Plan, c.given.Double(1), c.flag(0), c.seed())
		}},
		{"sample(fraction: Double, seed: Long = drawn): This", func(d *dataset, c *call) any { return c.Sample(d.Plan, c.given.Double(0), false, c.seed()) }},
		{"randomSplit(weights: Array[Double], seed: Long = drawn): Array[This]", randomSplit},

		{"union, unionAll, intersect, intersectAll, except, exceptAll(other: Dataset[T]): This", func(d *dataset, c *call) any {
			return c.Combine(cmp.Or(alike[c.Operator], c.Operator), d.Plan, c.plan(0))
		}},
		{"unionByName(other: Dataset[T], allowMissingColumns: Boolean = false): This", func(d *dataset, c *call) any { return c.UnionByName(d.Plan, c.plan(0), c.flag(1)) }},
		{"crossJoin(right: Dataset[_]): DataFrame", func(d *dataset, c *call) any {
			return c.Analyzer.Join(&ast.Join{At: c.At, How: "cross"}, d.Plan, c.plan(0))
		}},
		{`join(right: Dataset[_], joinExprs: Any = none, joinType: String = "inner"): DataFrame`, join},
		{`join(right: Dataset[_], usingColumns: Any, joinType: String = "inner"): DataFrame`, join},
		{`join(right: Dataset[_], usingColumn: Any, joinType: String = "inner"): DataFrame`, join},
	})
}

// selectColumns makes a typed Dataset of typed columns.
func selectColumns(d *dataset, c *call) any {
	given := c.rest(0)
	items, elements := c.aggregates(d, given)
	if slices.Contains(elements, nil) || c.given.Position("cols") >= 0 {
		return c.Select(d.Plan, items, false)
	}
	if c.element = elements[0]; len(given) > 1 {
		c.element = scala.TupleClass.Of(elements...)
	} else if isProduct(c.element) {
		return c.Project(c.Project(d.Plan, ast.As(items[0], "value")), c.Name("value.*"))
	}
	return c.Select(d.Plan, items, false)
}

// aggregates reads columns that may be over a Dataset's whole objects, with the type of each that is typed.
func (c *call) aggregates(d *dataset, given []Value) (items []ast.Expr, elements []*scala.Type) {
	for _, v := range given {
		typed, ok := v.(*column)
		if !ok {
			typed = &column{}
		}
		if elements = append(elements, typed.element); typed.over != nil {
			items = append(items, typed.over(c, d))
		} else {
			items = append(items, c.named(v))
		}
	}
	return items, elements
}

// renamed gives the columns the names that are the call's arguments, if it has any.
func (c *call) renamed(p logical.Plan) logical.Plan {
	if names := c.texts(0); len(names) > 0 {
		return analyzer.Rename(c.At, p, names)
	}
	return p
}

func alias(d *dataset, c *call) any {
	return &logical.SubqueryAlias{Unary: c.Origin().Over(d.Plan), Name: nameOf(c.arg(0))}
}

func sort(d *dataset, c *call) any {
	if len(c.rest(0)) == 0 {
		return d.Plan
	}
	return c.Analyzer.Sort(c.At, d.Plan, c.columns(0), c.Operator != "sortWithinPartitions")
}

func randomSplit(d *dataset, c *call) any {
	weights := c.doubles(0)
	if len(weights) == 0 || !(slices.Min(weights) >= 0) || slices.Max(weights) == 0 {
		panic(value.Errorf("IllegalArgumentException", "requirement failed: The weights must not be negative, nor all be 0."))
	}
	c.element = d.element
	return arrayOf(value.Mapped(c.RandomSplit(d.Plan, weights, c.seed()), c.wrap))
}

func join(d *dataset, c *call) any {
	j := &ast.Join{At: c.At, How: c.text(2)}
	switch on := c.arg(1); {
	case !c.has(1):
	case scala.ClassOf(on).Inherits(scala.IterableOnceClass):
		j.Using = value.Mapped(c.flattened(on), func(name Value) *ast.Name { return c.Exactly(asText(name)) })
	default:
		j.On = c.onlyColumn(on)
	}
	return c.Join(j, d.Plan, c.plan(0))
}
