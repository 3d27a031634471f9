package session

import (
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/formats"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// SaveMode returns overwrite, append, ignore or error, for any of Spark's spellings.
func SaveMode(written string) string {
	switch mode := strings.ToLower(written); mode {
	case "overwrite", "append", "ignore":
		return mode
	case "error", "errorifexists", "default":
		return "error"
	default:
		panic(ast.Invalid("INVALID_SAVE_MODE", "There is no save mode '%s'.", mode).WithHint("The modes are overwrite, append, ignore and error."))
	}
}

// Write has each task write its partition. Spark first sorts it by the folders and buckets that its rows go to.
func (c *Call) Write(p logical.Plan, to Location, mode string) {
	c.Conf.Reach(conf.WritingFiles)
	files := formats.NewWriter(formats.Target{
		Conf: c.Conf, Files: c.Files, Format: to.Format, Path: to.Path, Mode: mode, Options: to.Options,
		Columns: expr.Schema(p.Output()), PartitionBy: to.PartitionBy, Buckets: to.Buckets, Warn: c.Warn,
	})
	if files == nil {
		return
	}
	if order := slices.Concat(c.allExactly(to.PartitionBy), c.bucketOrder(to.Buckets)); len(order) > 0 {
		p = c.Analyzer.Sort(c.At, p, order, false)
	}
	c.Queries.Prepare(p).RDD(c.Operator, func(rows *rdd.RDD) {
		rows.Run(trace.ForAction, func(t rdd.Task, records rdd.Records) value.Value {
			files.Task(t.Partition(), func(yield func(types.Row) bool) {
				records(func(record value.Value) bool { return yield(record.(types.Row)) })
			})
			return nil
		})
	})
	c.Emit(files.Commit())
	c.uncacheFiles(to.Path)
}

// Discard is the format noop, which computes every row and keeps none. Courses time queries with it.
func (c *Call) Discard(p logical.Plan, mode string) {
	if mode != "overwrite" && mode != "append" {
		panic(ast.Invalid("UNSUPPORTED_DATA_SOURCE_SAVE_MODE", "The format noop can be written only in the modes append and overwrite.").WithHint(`Add .mode("overwrite").`))
	}
	c.Queries.Prepare(p).RDD(c.Operator, drain)
}

// drain runs a job that computes an RDD's records, and returns none of them.
func drain(rows *rdd.RDD) {
	rows.Run(trace.ForAction, func(_ rdd.Task, records rdd.Records) value.Value {
		for range records {
		}
		return nil
	})
}

// SaveAsTable writes a plan's rows to a new table. An append to an old one matches columns by name.
func (c *Call) SaveAsTable(name *ast.Name, p logical.Plan, to Location, mode string) {
	existing := c.storedTables[c.keyOf(name)]
	switch {
	case existing != nil && mode == "ignore":
	case existing != nil && mode == "append":
		if len(to.PartitionBy) > 0 && !slices.EqualFunc(to.PartitionBy, existing.PartitionBy, strings.EqualFold) {
			panic(value.Errorf("AnalysisException", "The table %s is partitioned by [%s], and an append cannot change that.", existing.name, strings.Join(existing.PartitionBy, ", ")))
		}
		existing.checkSameBuckets(to.Buckets)
		existing.checkCount(len(p.Output()))
		c.insert(existing, c.Project(p, value.Mapped(existing.columns, func(field types.Field) ast.Expr { return c.Exactly(field.Name) })...), false)
	default:
		if existing != nil && mode == "overwrite" {
			existing.refuseOverwriteFrom(p)
			c.dropTable(existing)
		}
		c.createTableFrom(name, to, p)
	}
}
