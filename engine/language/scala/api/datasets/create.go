package datasets

import (
	"cmp"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/api/core"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// heldType is what a collection or an RDD holds.
func heldType(t *scala.Type) *scala.Type { return cmp.Or(t.As(core.Class).Arg(0), t.Element()) }

// leaf makes a plan of a collection, whose rows the driver holds, or of an RDD.
func (c *call) leaf(data Value, e *encoder) logical.Plan {
	if records, ok := data.(*core.Handle); ok {
		c.RDDs = []int{records.RDD.ID}
		return c.FromRDD(records.RDD, e.fields, func(record Value) Value { return e.toRow(c.in, record) })
	}
	rows := value.Mapped(c.in.Items(data), func(item Value) types.Row { return e.toRow(c.in, item) })
	return &logical.LocalRelation{Origin: c.Origin(), Columns: expr.NewAttributes(e.fields), Rows: rows}
}

func (c *call) typedLeaf(data Value, element *scala.Type) logical.Plan {
	e := c.encoder(element)
	c.element = e.element
	return c.leaf(data, e)
}

func numbers(_ Value, c *call) any {
	start, end, step, partitions := int64(0), c.given.Long(c.given.Position("end")), int64(1), c.Context().Settings.DefaultParallelism
	if c.has(1) {
		start, step = c.given.Long(0), c.given.Long(2)
	}
	if c.has(3) {
		partitions = c.PartitionCount(c.given.Long(3))
	}
	c.element = scala.Box("Long").Of()
	return analyzer.Range(c.At, start, end, step, partitions)
}

func init() {
	offer(sessionClass, operators.SparkSession, methods[Value]{
		{"range(end: Long): Dataset[java.lang.Long]", numbers},
		{"range(start: Long, end: Long, step: Long = 1, numPartitions: Int = usual): Dataset[java.lang.Long]", numbers},
		{"createDataFrame(data: Any): DataFrame", func(_ Value, c *call) any { return c.leaf(c.arg(0), encoderOf(heldType(c.given.ArgType(0)))) }},
		{"createDataFrame(rows: Any, schema: StructType): DataFrame", func(_ Value, c *call) any { return c.leaf(c.arg(0), &encoder{rowType, c.schema(1)}) }},
		{"createDataset[T](data: RDD[T])(implicit encoder: Encoder[T]): Dataset[T]", createDataset},
		{"createDataset[T](data: IterableOnce[T])(implicit encoder: Encoder[T]): Dataset[T]", createDataset},
		{"emptyDataset[T](implicit encoder: Encoder[T]): Dataset[T]", func(_ Value, c *call) any { return c.typedLeaf(scala.None, c.given.TypeArg(0)) }},
		{"emptyDataFrame: DataFrame", func(_ Value, c *call) any { return c.leaf(scala.None, &encoder{}) }},
	})
	// What the implicits add to collections and RDDs is always there.
	own := func(self Value, c *call) *scala.Type { return heldType(c.given.SelfType.Or(scala.TypeOf(self))) }
	toDF := func(self Value, c *call) any { return c.renamed(c.leaf(self, encoderOf(own(self, c)))) }
	for _, class := range []*scala.Class{scala.IndexedClass, core.Class} {
		offer(class, operators.SparkSession, methods[Value]{
			{"toDF(colNames: String*): DataFrame", toDF},
			{"toDF: DataFrame", toDF},
			{"toDS(): Dataset[" + class.Params[0] + "]", func(self Value, c *call) any { return c.typedLeaf(self, own(self, c)) }},
		})
	}
}

func createDataset(_ Value, c *call) any {
	return c.typedLeaf(c.arg(0), c.given.TypeArg(0).Or(heldType(c.given.ArgType(0))))
}
