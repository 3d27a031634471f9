package session

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"shufflescope/engine/files"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// describeTable answers DESCRIBE.
func (c *Call) describeTable(command *ast.Describe) logical.Plan {
	all, stored := c.ColumnsOf(command.Table)
	key, _ := c.find(command.Table)
	t := c.storedTables[key]
	if command.Column != nil {
		return c.describeColumn(command, t)
	}
	rows := value.Mapped(all, func(f types.Field) types.Row { return types.Row{f.Name, f.Type.String(), nil} })
	if len(stored.PartitionBy) > 0 {
		headings := []types.Row{{"# Partition Information", "", ""}, {"# col_name", "data_type", "comment"}}
		rows = slices.Concat(rows, headings, rows[len(rows)-len(stored.PartitionBy):])
	}
	if command.Extended && t != nil {
		rows = append(rows, t.details(time.UnixMicro(int64(c.run.Now())))...)
	} else if command.Extended && !key.temporary() {
		panic(command.Table.Mark(value.Unsupported("Shufflescope does not support DESCRIBE EXTENDED of a stored view").WithHint("Leave out EXTENDED.")))
	}
	return c.answer("col_name data_type comment", rows...)
}

// details gives the present as the time of creation, since a run starts without tables.
func (t *storedTable) details(now time.Time) (rows []types.Row) {
	add := func(name, text string) { rows = append(rows, types.Row{name, text, ""}) }
	quoted := func(names []string) string {
		return "[" + strings.Join(value.Mapped(names, func(name string) string { return "`" + name + "`" }), ", ") + "]"
	}
	add("", "")
	add("# Detailed Table Information", "")
	add("Catalog", CatalogName)
	add("Database", t.database)
	add("Table", t.name)
	add("Created Time", now.UTC().Format("Mon Jan 02 15:04:05 MST 2006"))
	add("Last Access", "UNKNOWN")
	add("Created By", "Spark "+Version)
	add("Type", t.kind())
	add("Provider", t.Format)
	if t.Buckets.Count > 0 {
		add("Num Buckets", fmt.Sprint(t.Buckets.Count))
		add("Bucket Columns", quoted(t.Buckets.Columns))
		add("Sort Columns", quoted(t.Buckets.SortedBy))
	}
	if t.stats != nil && t.stats.RowCount >= 0 {
		add("Statistics", fmt.Sprintf("%d bytes, %d rows", t.stats.SizeInBytes, t.stats.RowCount))
	} else if t.stats != nil {
		add("Statistics", fmt.Sprintf("%d bytes", t.stats.SizeInBytes))
	}
	add("Location", "file:"+files.Absolute(t.Path))
	if len(t.PartitionBy) > 0 {
		add("Partition Provider", "Catalog")
	}
	return rows
}

// describeColumn adds what ANALYZE TABLE found, if it is extended. A view has no table.
func (c *Call) describeColumn(command *ast.Describe, t *storedTable) logical.Plan {
	column := c.Resolved(c.Table(command.Table), []string{strings.Join(command.Column.Parts, ".")})[0]
	rows := []types.Row{{"col_name", column.Name}, {"data_type", column.DataType.String()}, {"comment", "NULL"}}
	if !command.Extended {
		return c.answer("info_name info_value", rows...)
	}
	found := slices.Repeat([]string{"NULL"}, 7)
	if t != nil && t.stats != nil {
		if s, ok := t.stats.Columns[column.Name]; ok {
			if s.Min != nil {
				found[0], found[1] = types.Text(s.Min, column.DataType), types.Text(s.Max, column.DataType)
			}
			for i, n := range []int64{s.NullCount, s.DistinctCount, s.AverageLength, s.MaxLength} {
				found[2+i] = fmt.Sprint(n)
			}
		}
	}
	for i, name := range strings.Fields("min max num_nulls distinct_count avg_col_len max_col_len histogram") {
		rows = append(rows, types.Row{name, found[i]})
	}
	return c.answer("info_name info_value", rows...)
}
