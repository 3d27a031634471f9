package frames

import (
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/frames/schemas"
	"shufflescope/engine/language/python/binding/rdds"
	"shufflescope/engine/phrase"
	"shufflescope/engine/rdd"
	"shufflescope/engine/session"
	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// numbers is spark.range.
func numbers(_ *sparkSession, c *call) any {
	bound := func(name string) int64 { return python.ToInt(c.In.Call(c.In.Builtin("int"), c.arg(name))) }
	start, end, partitions := int64(0), bound("start"), c.Context().Settings.DefaultParallelism
	if c.given("end") {
		start, end = end, bound("end")
	}
	if c.given("numPartitions") {
		partitions = c.partitionCount(c.arg("numPartitions"))
	}
	return analyzer.Range(c.At, start, end, bound("step"), partitions)
}

func createDataFrame(_ *sparkSession, c *call) any {
	data := c.arg("data")
	if _, isFrame := data.(*frame); isFrame || !rdds.IsRDD(data) && !c.In.IsIterable(data) {
		panic(wrongType("INVALID_TYPE", "data", "a list of rows or an RDD", data))
	}
	var items []value.Value
	if !rdds.IsRDD(data) {
		items = c.In.Items(data)
	}
	schema, declared := c.schemaFor(data, items)
	importer := schemas.Importer{In: c.In, Verify: declared && c.flag("verifySchema"), Dropped: c.warnOfDropped()}
	convert := func(record value.Value) value.Value {
		return importer.Import(record, types.Field{Type: schema, Nullable: true})
	}
	if declared && schema.Kind != types.StructKind {
		only := types.Field{Name: "value", Type: schema, Nullable: true}
		schema, convert = types.StructOf(only), func(record value.Value) value.Value { return types.Row{importer.Import(record, only)} }
	}
	toRow := func(record value.Value) value.Value {
		c.In.Poll()
		if row := convert(record); row != nil {
			return row
		}
		panic(value.Errorf("PySparkTypeError", "[UNEXPECTED_TUPLE_WITH_STRUCT] %s is no row.", rdd.Text(record)).WithHint("Each row must be a tuple, a dict or a Row."))
	}

	if records, ok := rdds.ToRecords(data); ok {
		c.RDDs = []int{data.(session.Node).Lineage().ID}
		return c.FromRDD(records, schema.Fields, toRow)
	}
	return &logical.LogicalRDD{Origin: c.Origin(), Columns: expr.NewAttributes(schema.Fields), RDD: parallelize(c.Context(), value.Mapped(items, toRow))}
}

func (c *call) warnOfDropped() func(value.Value, *types.Type) {
	warned := false
	return func(v value.Value, t *types.Type) {
		if !warned {
			warned = true
			c.NoteAt(trace.Noted{Warning: true, Span: c.At.Span, Text: phrase.Say(
				"The {{.kind}} {{.value}} does not fit its column, which is {{.type}}, so Spark makes it NULL. Convert the values, or give a schema.", "kind", value.TypeName(v), "value", rdd.Text(v), "type", t)})
		}
	}
}

// schemaFor returns the schema that the program declared, or else the one that its data suggests.
func (c *call) schemaFor(data value.Value, items []value.Value) (schema *types.Type, declared bool) {
	var names []string
	switch given := c.arg("schema").(type) {
	case *value.List, value.Tuple:
		names = c.texts("schema")
	case *schemas.Row:
		names = value.Mapped(given.Values, value.Str)
	case nil:
	default:
		return c.Type(given, "schema"), true
	}
	if rdds.IsRDD(data) {
		items = c.sampleOf(data, names)
	}
	if len(items) == 0 {
		panic(value.Errorf("PySparkValueError", "[CANNOT_INFER_EMPTY_SCHEMA] There are no rows to find the columns' types from.").
			WithHint(`Give a schema with types, such as "name string, age int".`))
	}
	fields := slices.Clone(schemas.Infer(c.In, items, names, c.Semantics()).Fields)
	if len(names) > len(fields) {
		panic(value.Errorf("IndexError", "list index out of range").WithHint("There are {{.n}} names, but the rows have {{.otherN}} values.", "n", len(names), "otherN", len(fields)))
	}
	for i, name := range names {
		fields[i].Name = name
	}
	if i := slices.IndexFunc(fields, func(f types.Field) bool { return schemas.Undetermined(f.Type) }); i >= 0 {
		panic(value.Errorf("PySparkValueError", "[CANNOT_DETERMINE_TYPE] The column %s holds only None or empty values, so its type cannot be told.", fields[i].Name).
			WithHint(`Give a schema with types, such as "name string, age int".`))
	}
	return types.StructOf(fields...), false
}

// sampleOf runs the jobs by which PySpark gets records to find an RDD's schema from.
func (c *call) sampleOf(records value.Value, names []string) []value.Value {
	sample := []value.Value{c.In.CallMethod(records, "first")}
	if c.given("samplingRatio") {
		if ratio := c.In.ToFloat(c.arg("samplingRatio")); ratio < 0.99 {
			records = c.In.CallMethod(records, "sample", false, ratio)
		}
		return c.In.Items(c.In.CallMethod(records, "collect"))
	}
	undetermined := func() bool { return schemas.Undetermined(schemas.Infer(c.In, sample, names, c.Semantics())) }
	if undetermined() {
		for _, record := range c.In.Items(c.In.CallMethod(records, "take", int64(100)))[1:] {
			if sample = append(sample, record); !undetermined() {
				break
			}
		}
	}
	return sample
}

// parallelize slices rows as PySpark does: into batches, which are then shared out evenly.
func parallelize(spark *rdd.Context, rows []value.Value) *rdd.RDD {
	const largestBatch = 1024
	partitions := spark.Settings.DefaultParallelism
	size := max(1, min(len(rows)/partitions, largestBatch))
	slice := func(partition int) []value.Value {
		from, until := rdd.Slice((len(rows)+size-1)/size, partitions, partition)
		return rows[min(from*size, len(rows)):min(until*size, len(rows))]
	}
	return spark.New(rdd.Definition{
		Class: "ParallelCollectionRDD", Operator: "parallelize", Partitions: partitions,
		Compute: func(_ rdd.Task, partition int) rdd.Records { return slices.Values(slice(partition)) },
		Annotate: func(event *trace.RDDCreated) {
			for partition := range partitions {
				part := slice(partition)
				event.Source = append(event.Source, trace.Sample{Count: len(part)})
				if partition < trace.SampledPartitions {
					event.Source[partition].Records = rdd.Texts(part[:min(len(part), trace.SampledRecords)])
				}
			}
		},
	})
}
