package frames

import (
	"slices"

	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/language/python/binding/frames/schemas"
	"shufflescope/engine/language/python/binding/pandas"
	"shufflescope/engine/language/python/binding/rdds"
	"shufflescope/engine/rdd"
	"shufflescope/engine/session"
	"shufflescope/engine/sql/query"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// acting holds the methods that run a query.
var acting = methods[*frame]{
	"show": show, "checkpoint": checkpoint, "localCheckpoint": checkpoint,
	"collect":  func(f *frame, c *call) any { return f.export(f.Query().Collect(c.Operator)) },
	"display":  func(f *frame, c *call) any { return c.print(c.Show(f.Plan, session.ResultRows, 0, false)) },
	"toPandas": func(f *frame, c *call) any { return pandas.NewTable(c.In, f.Fields(), f.Query().Collect(c.Operator)) },
	"take":     func(f *frame, c *call) any { return f.take(c, c.rowCount("num")) },
	"first":    func(f *frame, c *call) any { return f.first(c) },
	"isEmpty":  func(f *frame, c *call) any { return c.IsEmpty(f.Plan) },
	"count":    func(f *frame, c *call) any { return c.Count(f.Plan) },
	"head": func(f *frame, c *call) any {
		if c.given("n") {
			return f.take(c, c.rowCount("n"))
		}
		return f.first(c)
	},
	"tail": func(f *frame, c *call) any { return f.export(c.Tail(f.Plan, c.rowCount("num"))) },
	"toLocalIterator": func(f *frame, c *call) any {
		return c.In.NewIterator(slices.Values(f.export(c.LocalRows(f.Frame)).Items))
	},
	"foreach":          func(f *frame, c *call) any { return c.In.CallMethod(f.rdd(c), "foreach", c.arg("f")) },
	"foreachPartition": func(f *frame, c *call) any { return c.In.CallMethod(f.rdd(c), "foreachPartition", c.arg("f")) },
	"rdd":              func(f *frame, c *call) any { return f.rdd(c) },
	"toJSON": func(f *frame, c *call) any {
		asText := c.flag("use_unicode")
		return c.records(c.Queries.Prepare(c.AsJSON(f.Plan)), func(row any) value.Value {
			text := row.(types.Row)[0].(string)
			if asText {
				return text
			}
			return value.Bytes(text)
		})
	},
}

func (f *frame) exporter() func(any) value.Value {
	return schemas.Exporter(types.StructOf(f.Fields()...))
}

func (f *frame) export(rows []types.Row) *value.List {
	export := f.exporter()
	return value.NewList(value.Mapped(rows, func(row types.Row) value.Value { return export(row) })...)
}

func (f *frame) take(c *call, count int) *value.List {
	return f.export(c.Collect(c.Limit(f.Plan, count)))
}

func (f *frame) first(c *call) value.Value {
	if rows := f.take(c, 1).Items; len(rows) > 0 {
		return rows[0]
	}
	return nil
}

func (f *frame) rdd(c *call) value.Value {
	if f.records == nil {
		f.records = c.records(f.Query(), f.exporter())
	}
	return f.records
}

// records runs a query up to its last stage, and returns that stage as a program's RDD.
func (c *call) records(q *query.Query, export func(any) value.Value) (records value.Value) {
	c.Records(q, export, func(made *rdd.RDD) { records = rdds.FromRecords(driver.Of(c.In), made) })
	return records
}

func checkpoint(f *frame, c *call) any {
	local := c.Operator == "localCheckpoint"
	if local && c.given("storageLevel") {
		c.Note("Shufflescope keeps a local checkpoint in memory or else on the disk, whatever its storageLevel.")
	}
	return c.Checkpoint(f.Frame, local, c.flag("eager"))
}

func show(f *frame, c *call) any {
	const usualLength = 20
	if _, ok := c.arg("n").(bool); ok {
		panic(wrongType("NOT_INT", "n", "an int", c.arg("n")).WithHint("Name the argument: show(truncate=False)."))
	}
	count, length := int(c.whole("n")), 0
	switch truncate := c.arg("truncate").(type) {
	case bool:
		if truncate {
			length = usualLength
		}
	case int64, float64:
		length = int(c.In.ToFloat(truncate))
	default:
		panic(wrongType("NOT_BOOL", "truncate", "a bool or an int", truncate))
	}
	return c.print(c.Show(f.Plan, count, length, c.flag("vertical")))
}
