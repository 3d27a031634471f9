package datasets

import (
	"cmp"
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/api/core"
	"shufflescope/engine/language/scala/library"
	"shufflescope/engine/rdd"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func (d *dataset) objects(c *call, rows []types.Row) []Value {
	decode := d.decoder(c)
	return value.Mapped(rows, func(row types.Row) Value { return decode(row) })
}

func (d *dataset) take(c *call, count int64) []Value {
	return d.objects(c, c.Collect(c.Limit(d.Plan, c.RowCount(count))))
}

func (d *dataset) collect(c *call) []Value { return d.objects(c, d.Query().Collect("collect")) }

func (d *dataset) rdd(c *call) Value {
	if d.records == nil {
		c.Records(d.Query(), d.decoder(c), func(made *rdd.RDD) { d.records = core.New(c.driver, made, cmp.Or(d.element, rowType)) })
	}
	return d.records
}

func show(d *dataset, c *call) any {
	const usualRows, usualLength = 20, 20
	count, length, vertical := usualRows, usualLength, c.flag(c.given.Position("vertical"))
	if i := c.given.Position("numRows"); c.has(i) {
		count = c.given.Int(i)
	}
	if i := c.given.Position("truncate"); c.has(i) && c.arg(i) == false {
		length = 0
	} else if c.has(i) && c.arg(i) != true {
		length = c.given.Int(i)
	}
	c.println(c.Show(d.Plan, count, length, vertical))
	return scala.Unit
}

func init() {
	onRDD := func(d *dataset, c *call) any { return c.in.CallMethod(d.rdd(c), c.Operator, c.arg(0)) }
	offer(datasetClass, operators.DataFrame, methods[*dataset]{
		{"show(truncate: Boolean): Unit", show},
		{"show(numRows: Int = 20, truncate: Any = true, vertical: Boolean = false): Unit", show},
		{"display(): Unit", procedure(func(d *dataset, c *call) { c.println(c.Show(d.Plan, session.ResultRows, 0, false)) })},
		{"count(): Long", func(d *dataset, c *call) any { return jvm.Long(c.Count(d.Plan)) }},
		{"isEmpty: Boolean", func(d *dataset, c *call) any { return c.IsEmpty(d.Plan) }},
		{"collect(): Array[T]", func(d *dataset, c *call) any { return arrayOf(d.collect(c)) }},
		{"collectAsList(): java.util.ArrayList[T]", func(d *dataset, c *call) any { return scala.NewSeq(library.JavaListClass, d.collect(c)) }},
		{"first, head(): T", func(d *dataset, c *call) any { return c.in.CallMethod(arrayOf(d.take(c, 1)), "head") }},
		{"take, head(n: Int): Array[T]", func(d *dataset, c *call) any { return arrayOf(d.take(c, c.given.Long(0))) }},
		{"takeAsList(n: Int): java.util.ArrayList[T]", func(d *dataset, c *call) any { return scala.NewSeq(library.JavaListClass, d.take(c, c.given.Long(0))) }},
		{"tail(n: Int): Array[T]", func(d *dataset, c *call) any {
			return arrayOf(d.objects(c, c.Tail(d.Plan, c.RowCount(c.given.Long(0)))))
		}},
		{"toLocalIterator(): Iterator[T]", func(d *dataset, c *call) any {
			return c.in.NewIterator(slices.Values(d.objects(c, c.LocalRows(d.Frame))))
		}},
		{"foreach(f: T => Unit): Unit", onRDD},
		{"foreachPartition(f: Iterator[T] => Unit): Unit", onRDD},
		{"reduce(func: (T, T) => T): T", onRDD},
		{"rdd: RDD[T]", func(d *dataset, c *call) any { return d.rdd(c) }},
		{"toJSON: Dataset[String]", func(d *dataset, c *call) any {
			c.element = scala.StringClass.Of()
			return c.AsJSON(d.Plan)
		}},
		{"checkpoint, localCheckpoint(eager: Boolean = true): This", func(d *dataset, c *call) any {
			return c.Checkpoint(d.Frame, c.Operator == "localCheckpoint", c.flag(0))
		}},
	})
}
