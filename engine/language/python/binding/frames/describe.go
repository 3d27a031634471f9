package frames

import (
	"shufflescope/engine/language/python/binding/frames/schemas"
	"shufflescope/engine/language/python/binding/rdds"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// describing holds the methods that tell of a DataFrame, or mark it, without running it.
var describing = methods[*frame]{
	"explain": printPlans, "cache": persist, "persist": persist,
	"columns":      func(f *frame, _ *call) any { return value.ListOf(types.FieldNames(f.Fields())) },
	"schema":       func(f *frame, _ *call) any { return schemas.Of(types.StructOf(f.Fields()...)) },
	"sparkSession": func(f *frame, _ *call) any { return f.driver.SparkSession },
	"isStreaming":  func(*frame, *call) any { return false },
	"is_cached":    func(f *frame, _ *call) any { return f.level != nil },
	"dtypes": func(f *frame, _ *call) any {
		return value.NewList(value.Mapped(f.Fields(), func(field types.Field) value.Value { return value.Tuple{field.Name, field.Type.String()} })...)
	},
	"inputFiles": func(f *frame, _ *call) any { return value.ListOf(f.InputFiles()) },
	"printSchema": func(f *frame, c *call) any {
		levels := 0
		if c.given("level") {
			levels = int(c.whole("level"))
		}
		return c.print(types.Tree(f.Fields(), levels))
	},
	"storageLevel": func(f *frame, _ *call) any {
		cached := f.driver.Queries.IsCached(f.Plan)
		if cached && f.level != nil {
			return f.level
		}
		return rdds.StorageLevel(cached)
	},
	"unpersist": func(f *frame, _ *call) any {
		f.Unpersist()
		f.level = nil
		return f
	},
}

// print goes through the program's own sys.stdout, as PySpark's does.
func (c *call) print(text string) value.Value { return c.In.Call(c.In.Builtin("print"), text) }

func printPlans(f *frame, c *call) any {
	mode := "simple"
	switch extended := c.arg("extended").(type) {
	case nil:
		if c.given("mode") {
			mode = c.text("mode")
		}
	case string:
		mode = extended
	case bool:
		if extended {
			mode = "extended"
		}
	default:
		panic(wrongType("NOT_BOOL_OR_STR", "extended", "a bool or str", extended))
	}
	if c.given("extended") && c.given("mode") {
		panic(value.Errorf("PySparkValueError", "[CANNOT_SET_TOGETHER] explain takes extended or mode, not both."))
	}
	return c.print(f.Query().Explain(mode, f.Written))
}

func persist(f *frame, c *call) any {
	level := rdds.StorageLevel(true)
	if c.given("storageLevel") {
		if level = c.arg("storageLevel"); value.TypeName(level) != "StorageLevel" {
			panic(wrongType("NOT_STORAGE_LEVEL", "storageLevel", "a StorageLevel", level))
		}
	}
	f.Persist(value.Str(level))
	f.level = level
	return f
}
