package frames

import (
	"cmp"
	"slices"
	"strings"

	"shufflescope/engine/api/frames/columns"
	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/formats"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// execute carries out a statement that is no query, and returns its answer.
func (c *call) execute(statement ast.Statement) logical.Plan {
	switch statement := statement.(type) {
	case *ast.Explain:
		return c.answer("plan", types.Row{c.session.prepare(c.analyzer.Query(statement.Query)).Explain(statement.Mode)})
	case *ast.Set:
		return c.set(statement)
	case *ast.Command:
		if strings.HasPrefix(statement.Verb, "show") || statement.Verb == "describe" {
			return c.listing(statement)
		}
		c.command(statement)
	case *ast.Create:
		c.create(statement)
	case *ast.Insert:
		c.insertInto(statement)
	case *ast.Analyze:
		c.analyze(statement)
	}
	return c.answer("")
}

func (c *call) set(command *ast.Set) logical.Plan {
	settings, keys := c.session.driver.Conf, []string{command.Key}
	if command.Key == "" {
		keys = settings.Names()
	}
	if command.Reset {
		for _, key := range slices.DeleteFunc(keys, func(key string) bool { return !strings.HasPrefix(key, "spark.sql.") }) {
			settings.Unset(key)
		}
		return c.answer("")
	}
	if command.Value != nil {
		c.session.configure(command.Key, *command.Value)
	}
	return c.answer("key value", columns.Each(keys, func(key string) types.Row {
		text, _ := settings.Get(key)
		return types.Row{key, cmp.Or(text, "<undefined>")}
	})...)
}

func (c *call) command(command *ast.Command) {
	s, name := c.session, command.Name
	defer name.Blame()
	key, exists := s.find(name)
	switch {
	case command.Verb == "use":
		s.database = s.checkDatabase(key.name)
	case command.Verb == "drop database":
		if !command.IfExists || slices.Contains(s.databases, key.name) {
			s.dropDatabase(s.checkDatabase(key.name))
		}
	case !exists && command.IfExists:
	case !exists:
		panic(s.notFound(name))
	case command.Verb == "cache lazy":
		c.cache(name)
	case command.Verb == "cache":
		c.cache(name)
		c.collect(c.project(s.Table(name), c.countOfRows()))
	case command.Verb == "uncache":
		s.engine.Uncache(c.cacheable(name))
	case command.Verb == "refresh":
		if t := s.storedTables[key]; t != nil {
			t.listed = nil
			s.uncacheFiles(t.path)
		}
	case s.dropView(key):
	case command.Verb == "drop view":
		panic(ast.Invalid("WRONG_COMMAND_FOR_OBJECT_TYPE", "`%s` is a table, not a view.", key.name).WithHint("Use DROP TABLE."))
	default:
		s.dropTable(s.storedTables[key])
	}
}

func (s *session) dropDatabase(name string) {
	if name == defaultDatabase || len(s.keys(name)) > 0 {
		panic(ast.Invalid("SCHEMA_NOT_EMPTY", "The database `%s` cannot be dropped, since it is the default or has tables.", name))
	}
	s.databases = slices.DeleteFunc(s.databases, func(other string) bool { return other == name })
}

func (c *call) create(command *ast.Create) {
	s, name := c.session, command.Name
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
		c.createTableFrom(name, locationOf(command), c.analyzer.Query(command.Query))
	default:
		s.storedTables[key] = c.declaredTable(command)
	}
}

func locationOf(command *ast.Create) location {
	path, options := (&fileSettings{options: command.Options}).takePath()
	return location{format: cmp.Or(command.Format, "parquet"), path: path, options: options, partitionBy: command.PartitionBy}
}

// declaredTable is a table with a list of columns, or over files that exist.
func (c *call) declaredTable(command *ast.Create) *storedTable {
	at := locationOf(command)
	if slices.ContainsFunc(command.Columns, func(f types.Field) bool { return f.Type == nil }) || command.Columns == nil && at.path == "" {
		panic(command.Name.Mark(ast.Invalid("UNABLE_TO_INFER_SCHEMA", "A table needs columns with types, a path to read, or AS SELECT.")))
	}
	t := c.session.newTable(command.Name, at, command.Columns)
	t.open(c.session)
	return t
}

func (c *call) createView(command *ast.Create) {
	s, v := c.session, &view{}
	if command.Query == nil {
		at := locationOf(command)
		if at.path == "" || slices.ContainsFunc(command.Columns, func(f types.Field) bool { return f.Type == nil }) {
			panic(command.Name.Mark(value.Errorf("ParseException", "A view needs AS SELECT, or USING a format with OPTIONS (path '…').")))
		}
		source := s.source(at.format, at.options, command.Columns)
		source.Paths = []string{at.path}
		v.plan = c.relation(formats.Open(source))
	} else if v.query = command.Query; command.Columns != nil {
		v.query = &ast.Aliased{At: command.Name.At, Query: command.Query, Columns: types.FieldNames(command.Columns)}
	}
	if v.query != nil {
		v.plan = c.analyzer.Query(v.query)
	}
	database := noDatabase
	if command.Global {
		database = globalViews
	} else if !command.Temporary {
		database = s.checkDatabase(s.keyOf(command.Name).database)
	}
	s.createView(database, command.Name, v, command.Replace)
}

func (c *call) insertInto(command *ast.Insert) {
	t, p := c.session.stored(command.Table), c.analyzer.Query(command.Query)
	if command.Columns != nil {
		c.resolved(c.relation(t.open(c.session)), command.Columns)
		p = analyzer.Rename(c.At, p, command.Columns)
		p = c.project(p, columns.Each(t.columns, func(field types.Field) ast.Expr {
			if slices.ContainsFunc(command.Columns, func(name string) bool { return strings.EqualFold(name, field.Name) }) {
				return c.Exactly(field.Name)
			}
			return c.Value(nil)
		})...)
	}
	c.insert(t, p, command.Overwrite)
}
