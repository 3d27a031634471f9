package session

import (
	"slices"

	"shufflescope/engine/files"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/query"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Count runs the query that counts a plan's rows.
func (c *Call) Count(p logical.Plan) int64 {
	return c.Collect(c.Aggregate(GroupBy(p), c.CountOfRows()))[0][0].(int64)
}

// IsEmpty looks for one row, and reads none of its columns.
func (c *Call) IsEmpty(p logical.Plan) bool { return len(c.Collect(c.Limit(c.Project(p), 1))) == 0 }

// Tail returns a plan's last rows.
func (c *Call) Tail(p logical.Plan, count int) []types.Row {
	c.Note("Shufflescope computes every partition for tail, where Spark starts from the last and stops when it has enough.")
	c.Context().Call.Piecemeal = true
	rows := c.Collect(p)
	return rows[max(0, len(rows)-count):]
}

// LocalRows returns the rows for toLocalIterator.
func (c *Call) LocalRows(f *Frame) []types.Row {
	c.Note("Shufflescope fetches all the partitions in one job, where Spark's toLocalIterator runs a job for each.")
	c.Context().Call.Piecemeal = true
	return f.Query().Collect(c.Operator)
}

// AsJSON makes one text of each row.
func (c *Call) AsJSON(p logical.Plan) logical.Plan {
	return c.Project(p, ast.As(c.Fn("to_json", c.Fn("struct", &ast.Star{At: c.At})), "value"))
}

// Records runs a query up to its last stage, and hands use that stage, with each row as the program holds it.
func (c *Call) Records(q *query.Query, export func(row any) value.Value, use func(*rdd.RDD)) {
	q.RDD(c.Operator, func(rows *rdd.RDD) {
		use(rows.Transform("toRows", func(_ rdd.Task, _ int, rows rdd.Records) rdd.Records { return rdd.Mapped(rows, export) }, nil))
	})
}

// FromRDD is the other way.
func (c *Call) FromRDD(records *rdd.RDD, schema []types.Field, toRow func(value.Value) value.Value) logical.Plan {
	rows := records.Transform("applySchema", func(_ rdd.Task, _ int, records rdd.Records) rdd.Records { return rdd.Mapped(records, toRow) }, nil)
	return &logical.LogicalRDD{Origin: c.Origin(), Columns: expr.NewAttributes(schema), RDD: rows}
}

// InputFiles lists the files that a DataFrame reads.
func (f *Frame) InputFiles() (names []string) {
	for operator := range logical.Walk(f.Plan) {
		if relation, ok := operator.(*logical.Relation); ok {
			names = append(names, value.Mapped(relation.Table.Files, func(file *logical.File) string { return "file://" + files.Absolute(file.Path) })...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
