package session

import (
	"regexp"
	"slices"
	"strings"

	"shufflescope/engine/phrase"

	"shufflescope/engine/conf"
	"shufflescope/engine/files"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// CatalogName is the name of the one catalog.
const CatalogName = "spark_catalog"

// NoHive is for a program that asks for it.
const NoHive phrase.Phrase = "There is no Hive here: tables are kept in Shufflescope's own catalog, for this run only."

// Scope says who sees a temporary view. It is the database that holds such views.
type Scope string

// A Temporary view is seen by its own session, and a Global one by all.
const (
	Temporary Scope = noDatabase
	Global    Scope = globalViews
)

// NameView gives a DataFrame a name in SQL.
func (s *Session) NameView(scope Scope, name *ast.Name, f *Frame, replace bool) {
	s.addView(string(scope), name, &view{plan: f.Plan, frame: f}, replace)
}

// LendView gives a DataFrame a name until the call is left.
func (c *Call) LendView(name string, f *Frame) {
	key := tableKey{noDatabase, name}
	c.views[key], c.lent = &view{plan: f.Plan, frame: f}, append(c.lent, key)
}

// DropView forgets a temporary view, and drops it from the cache.
func (s *Session) DropView(scope Scope, name string) (existed bool) {
	return s.dropView(tableKey{string(scope), s.fold(name)})
}

// RegisterFunction lets SQL call a function of the program's.
func (s *Session) RegisterFunction(name string, build func(args []expr.Expr) expr.Expr) {
	s.udfs[strings.ToLower(name)] = build
}

// Close stops the SparkContext, and forgets the views and functions. Stored tables stay.
func (s *Session) Close() {
	s.Stop()
	clear(s.views)
	clear(s.udfs)
}

// CurrentDatabase is where a table is looked for if its name does not say.
func (s *Session) CurrentDatabase() string { return s.database }

// Use changes the current database.
func (s *Session) Use(database string) { s.database = s.checkDatabase(database) }

// HasDatabase reports whether there is such a database.
func (s *Session) HasDatabase(name string) bool { return slices.Contains(s.databases, s.fold(name)) }

// HasTable reports whether there is such a table or view.
func (s *Session) HasTable(name *ast.Name) bool {
	_, exists := s.find(name)
	return exists
}

// ListedDatabase is one entry of ListDatabases.
type ListedDatabase struct{ Name, Description, URI string }

// ListDatabases lists the databases by name.
func (s *Session) ListDatabases() []ListedDatabase {
	return value.Mapped(s.databases, func(name string) ListedDatabase {
		description := map[string]string{defaultDatabase: "default database"}[name]
		return ListedDatabase{name, description, "file:" + files.Absolute(s.folderOf(name))}
	})
}

// ListedTable is one entry of ListTables. Its Kind is MANAGED, EXTERNAL, VIEW or TEMPORARY.
type ListedTable struct {
	Database, Name, Kind string
	Temporary            bool
}

// ListTables lists a database's tables and views, and then the temporary views.
func (s *Session) ListTables(database string) []ListedTable {
	return value.Mapped(s.listed(database), func(key tableKey) ListedTable {
		kind := "VIEW"
		switch t := s.storedTables[key]; {
		case key.temporary():
			kind = "TEMPORARY"
		case t != nil:
			kind = t.kind()
		}
		return ListedTable{key.database, key.name, kind, key.temporary()}
	})
}

// ListedTable returns the entry of one table or view.
func (c *Call) ListedTable(name *ast.Name) ListedTable {
	c.ColumnsOf(name) // It raises for a table that is not there.
	database, last := c.CurrentDatabase(), len(name.Parts)-1
	if last > 0 {
		database = name.Parts[last-1]
	}
	named := value.Kept(c.ListTables(database), func(t ListedTable) bool { return strings.EqualFold(t.Name, name.Parts[last]) })
	// A temporary view hides a table, unless the database is named.
	return named[max(0, slices.IndexFunc(named, func(t ListedTable) bool { return t.Temporary == (last == 0) }))]
}

// ListedDatabase returns the entry of one database.
func (s *Session) ListedDatabase(name string) ListedDatabase {
	for _, d := range s.ListDatabases() {
		if strings.EqualFold(d.Name, name) {
			return d
		}
	}
	panic(ast.Invalid("SCHEMA_NOT_FOUND", "There is no database `%s`.", name))
}

// Matches applies a pattern of the catalog's, in which * is any letters and | parts alternatives. The rest is a regular expression.
func Matches(name, pattern string) bool {
	return slices.ContainsFunc(strings.Split(strings.TrimSpace(pattern), "|"), func(pattern string) bool {
		matches, _ := regexp.MatchString("(?i)^(?:"+strings.ReplaceAll(pattern, "*", ".*")+")$", name) // Spark passes over a broken one too.
		return matches
	})
}

func (s *Session) listed(database string) []tableKey {
	return s.keys(s.checkDatabase(database), noDatabase)
}

// ColumnsOf returns the columns of a table or a view, and how a table's files are laid out.
func (c *Call) ColumnsOf(name *ast.Name) (all []types.Field, stored Location) {
	all = expr.Schema(c.Table(name).Output())
	if key, _ := c.find(name); c.storedTables[key] != nil {
		stored = c.storedTables[key].Location
	}
	return all, stored
}

// cacheable returns the plan under which a table or a view is cached.
func (c *Call) cacheable(name *ast.Name) logical.Plan {
	return c.Table(name).Children()[0]
}

// IsCached reports whether a table or a view is cached.
func (c *Call) IsCached(name *ast.Name) bool { return c.Queries.IsCached(c.cacheable(name)) }

// defaultLevel is how Spark prints MEMORY_AND_DISK_DESER, at which it caches tables.
const defaultLevel = "Disk Memory Deserialized 1x Replicated"

func (s *Session) cache(plan logical.Plan, level string) {
	if !s.Queries.IsCached(plan) {
		s.Queries.Cache(plan, level)
	}
}

// ClearCache drops every table and DataFrame from the cache.
func (s *Session) ClearCache() { s.Queries.UncacheIf(func(logical.Plan) bool { return true }) }

// resolver implements analyzer.Session.
type resolver struct{ session *Session }

func (r resolver) Conf() *conf.Conf                  { return r.session.Conf }
func (r resolver) Table(name *ast.Name) logical.Plan { return r.session.current.Table(name) }

func (r resolver) Function(name string) func([]expr.Expr) expr.Expr {
	return r.session.udfs[strings.ToLower(name)]
}

func (r resolver) Warn(at ast.At, message string) {
	r.session.NoteAt(trace.Noted{Text: message, Warning: true, Span: at.Span})
}

// listTables leaves out a view that can no longer be resolved.
func (s *Session) listTables() (listed trace.TablesListed) {
	c := s.NewCall("sql")
	defer c.Enter()()
	for _, key := range s.keys(append([]string{noDatabase, globalViews}, s.databases...)...) {
		parts := []string{key.database, key.name}
		if key.database == noDatabase || key.database == s.database {
			parts = parts[1:]
		}
		_ = value.Thrown(func() {
			columns := value.Mapped(c.Table(&ast.Name{Parts: parts}).Output(), func(column *expr.Attribute) trace.TableColumn {
				return trace.TableColumn{Name: column.Name, Type: column.DataType.String()}
			})
			listed.Tables = append(listed.Tables, trace.Table{Name: strings.Join(parts, "."), Columns: columns})
		})
	}
	return listed
}
