package session

import (
	"maps"
	"path"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/files"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/formats"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// storedTable is the catalog's entry for a folder of files.
type storedTable struct {
	tableKey
	Location
	// columns ends with those that the table is partitioned by.
	columns []types.Field
	// external is set if the program chose the folder, which then outlives the table.
	external bool
	stats    *logical.Stats
	// listed is the files as Spark last saw them. It does not notice those that are written by path.
	listed *logical.Table
}

func (t *storedTable) kind() string {
	if t.external {
		return "EXTERNAL"
	}
	return "MANAGED"
}

func (t *storedTable) open(s *Session) *logical.Table {
	if t.listed != nil {
		return t.listed
	}
	table := &logical.Table{Format: t.Format, Path: t.Path}
	if t.columns == nil || s.Files.Exists(t.Path) {
		table = formats.Open(s.FileSource(t.Format, t.Options, t.columns, t.Path))
	}
	if t.columns == nil {
		t.columns, t.PartitionBy = table.Schema(), types.FieldNames(table.PartitionColumns)
	}
	split := len(t.columns) - len(t.PartitionBy)
	table.Name, table.Database, table.Stats, table.Buckets = t.name, t.database, t.stats, t.Buckets
	table.DataColumns, table.PartitionColumns = t.columns[:split], t.columns[split:]
	t.listed = table
	return table
}

func (s *Session) folderOf(database string) string {
	warehouse := files.Clean(conf.WarehouseDir.In(s.Conf))
	if database == defaultDatabase {
		return warehouse
	}
	return path.Join(warehouse, database+".db")
}

// newTable returns a table that is not yet in the catalog. Without fields, its files decide them.
func (s *Session) newTable(name *ast.Name, at Location, fields []types.Field) *storedTable {
	s.Conf.Reach(conf.Tables)
	t := &storedTable{tableKey: s.keyOf(name), Location: at, external: at.Path != ""}
	if s.storedTables[t.tableKey] != nil || s.views[t.tableKey] != nil {
		panic(alreadyExists(name))
	}
	s.checkDatabase(t.database)
	if !t.external {
		t.Path = path.Join(s.folderOf(t.database), t.name)
	}
	if fields == nil && at.Buckets.Count > 0 {
		panic(ast.Invalid("SPECIFY_BUCKETING_IS_NOT_ALLOWED", "A table whose columns come from its files cannot have buckets.").WithHint("List its columns and their types."))
	}
	if fields == nil {
		return t
	}
	t.columns = types.StructOf(fields...).AsNullable().Fields
	for _, partition := range at.PartitionBy {
		i := types.FieldIndex(t.columns, partition)
		if i < 0 {
			panic(ast.Invalid("COLUMN_NOT_DEFINED_IN_TABLE", "The table has no column `%s` to be partitioned by.", partition))
		}
		t.columns = slices.Concat(t.columns[:i], t.columns[i+1:], t.columns[i:i+1])
	}
	t.Buckets.Columns, t.Buckets.SortedBy = s.bucketColumns(t, at.Buckets.Columns), s.bucketColumns(t, at.Buckets.SortedBy)
	return t
}

func (c *Call) createTableFrom(name *ast.Name, at Location, p logical.Plan) {
	t := c.newTable(name, at, expr.Schema(p.Output()))
	c.Write(p, t.Location, "overwrite")
	c.storedTables[t.tableKey] = t
}

func (s *Session) dropTable(t *storedTable) {
	s.uncacheFiles(t.Path)
	if !t.external {
		s.Files.Remove(t.Path)
	}
	delete(s.storedTables, t.tableKey)
}

func reads(p logical.Plan, folder string) bool {
	for operator := range logical.Walk(p) {
		if relation, ok := operator.(*logical.Relation); ok && files.Clean(relation.Table.Path) == files.Clean(folder) {
			return true
		}
	}
	return false
}

func (s *Session) uncacheFiles(folder string) {
	s.Queries.UncacheIf(func(p logical.Plan) bool { return reads(p, folder) })
}

func (t *storedTable) refuseOverwriteFrom(p logical.Plan) {
	if reads(p, t.Path) {
		panic(ast.Invalid("UNSUPPORTED_OVERWRITE.TABLE", "The table `%s` cannot be overwritten while it is being read.", t.name).WithHint("Write to another table."))
	}
}

func (c *Call) analyze(command *ast.Analyze) {
	c.Conf.Reach(conf.TableAnalysis)
	t := c.stored(command.Table)
	t.listed = nil
	table, earlier := t.open(c.Session), t.stats
	names := value.Mapped(command.Columns, func(name *ast.Name) string {
		column, _ := c.Analyzer.Lookup(c.relation(table), name)
		return t.columns[types.FieldIndex(t.columns, column.Name)].Name
	})
	if command.AllColumns {
		names = types.FieldNames(t.columns)
	}
	t.listed = nil
	if command.NoScan {
		if earlier == nil || earlier.SizeInBytes != table.Size() {
			t.stats = &logical.Stats{SizeInBytes: table.Size(), RowCount: stats.NoCount}
		}
		return
	}
	// The count is the job that Spark runs for the statistics.
	c.Collect(c.Project(c.relation(table), c.CountOfRows()))
	t.stats = stats.Analyze(table, names)
	if earlier != nil && (len(names) > 0 || earlier.RowCount == t.stats.RowCount) {
		columns := maps.Collect(maps.All(earlier.Columns))
		maps.Copy(columns, t.stats.Columns)
		t.stats.Columns = columns
	}
}
