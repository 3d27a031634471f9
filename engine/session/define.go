package session

import (
	"cmp"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func (c *Call) create(command *ast.Create) {
	s, name := c.Session, command.Name
	key := s.keyOf(name)
	switch {
	case command.What == "database" && !slices.Contains(s.databases, key.name):
		s.databases = append(s.databases, key.name)
		slices.Sort(s.databases)
	case command.What == "database" && !command.IfNotExists:
		panic(name.Mark(ast.Invalid("SCHEMA_ALREADY_EXISTS", "There is already a database `%s`.", key.name).WithHint("Add IF NOT EXISTS.")))
	case command.What == "database" || command.IfNotExists && (s.storedTables[key] != nil || s.views[key] != nil):
	case command.What == "view":
		c.createView(command)
	case command.Replace || command.Temporary:
		panic(name.Mark(ast.Invalid("UNSUPPORTED_FEATURE.TABLE_OPERATION", "Only a view can be temporary, or be replaced.").WithHint("Create a view, or drop the table first.")))
	case command.Query != nil:
		c.createTableFrom(name, c.locationOf(command), c.Analyzer.Query(command.Query))
	default:
		s.storedTables[key] = c.declaredTable(command)
	}
}

func (c *Call) locationOf(command *ast.Create) Location {
	at := NewLocation(cmp.Or(command.Format, conf.DefaultFormat.In(c.Conf)), command.Options, command.PartitionBy)
	at.Buckets = c.NewBuckets(int64(command.Buckets), command.BucketBy, command.SortBy)
	return at
}

// declaredTable is a table with a list of columns, or over files that exist.
func (c *Call) declaredTable(command *ast.Create) *storedTable {
	at := c.locationOf(command)
	if slices.ContainsFunc(command.Columns, func(f types.Field) bool { return f.Type == nil }) || command.Columns == nil && at.Path == "" {
		panic(command.Name.Mark(ast.Invalid("UNABLE_TO_INFER_SCHEMA", "A table needs columns with types, a path to read, or AS SELECT.")))
	}
	t := c.newTable(command.Name, at, command.Columns)
	t.open(c.Session)
	return t
}

func (c *Call) createView(command *ast.Create) {
	s, v := c.Session, &view{rules: c.Semantics()}
	if command.Query == nil {
		at := c.locationOf(command)
		if at.Path == "" || slices.ContainsFunc(command.Columns, func(f types.Field) bool { return f.Type == nil }) {
			panic(command.Name.Mark(value.Errorf("ParseException", "A view needs AS SELECT, or USING a format with OPTIONS (path '…').")))
		}
		v.plan = c.Read(s.FileSource(at.Format, at.Options, command.Columns, at.Path))
	} else {
		v.query = command.Query
		if command.Columns != nil {
			v.query = &ast.Aliased{At: command.Name.At, Query: command.Query, Columns: types.FieldNames(command.Columns)}
		}
		v.plan = c.Analyzer.Query(v.query)
	}
	database := noDatabase
	if command.Global {
		database = globalViews
	} else if !command.Temporary {
		database = s.checkDatabase(s.keyOf(command.Name).database)
	}
	s.addView(database, command.Name, v, command.Replace)
}
