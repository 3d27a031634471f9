package session

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

// The databases that always exist. Temporary views are in none.
const (
	defaultDatabase = "default"
	globalViews     = "global_temp"
	noDatabase      = ""
)

// tables is what a session knows by name.
type tables struct {
	databases    []string
	database     string
	storedTables map[tableKey]*storedTable
	views        map[tableKey]*view
	// fold gives a name the form in which it is kept: lower case, unless the session is case-sensitive.
	fold func(string) string
}

// tableKey holds folded names.
type tableKey struct{ database, name string }

type view struct {
	plan logical.Plan
	// A view has a frame, or else a query, which is resolved anew at each use.
	frame *Frame
	query ast.Query
	// rules are the settings under which the query was written.
	rules *expr.Semantics
	// inUse is set meanwhile, to catch a view that reads itself.
	inUse bool
}

func (k tableKey) temporary() bool { return k.database == noDatabase || k.database == globalViews }

func newTables(fold func(string) string) tables {
	return tables{fold: fold, databases: []string{defaultDatabase}, database: defaultDatabase, storedTables: map[tableKey]*storedTable{}, views: map[tableKey]*view{}}
}

// keyOf puts a name without a database in the current one.
func (t *tables) keyOf(name *ast.Name) tableKey {
	parts := append([]string{t.database}, name.Parts...)
	return tableKey{t.fold(parts[len(parts)-2]), t.fold(parts[len(parts)-1])}
}

// find is keyOf, except that a temporary view hides a table.
func (t *tables) find(name *ast.Name) (key tableKey, exists bool) {
	key = t.keyOf(name)
	if temporary := (tableKey{noDatabase, key.name}); len(name.Parts) == 1 && t.views[temporary] != nil {
		key = temporary
	}
	return key, t.views[key] != nil || t.storedTables[key] != nil
}

// Table returns the rows of a table or a view, or of a file such as csv.`people.csv`.
func (c *Call) Table(name *ast.Name) logical.Plan {
	s := c.Session
	if call := c.At; name.Span.Line > 0 { // a scan leads to the name of its table
		c.At = name.At
		defer func() { c.At = call }()
	}
	key, exists := s.find(name)
	aliased := &logical.SubqueryAlias{Unary: logical.Origin{Span: name.Span}.Over(nil), Name: name.Parts[len(name.Parts)-1], IsTable: true}
	switch v := s.views[key]; {
	case v != nil && v.query != nil:
		if v.inUse {
			panic(name.Mark(ast.Invalid("RECURSIVE_VIEW", "The view `%s` reads itself.", key.name).WithHint("Give the new view another name.")))
		}
		v.inUse = true
		defer func() { v.inUse = false }()
		aliased.Child = s.Analyzer.Under(v.rules).Query(v.query)
	case v != nil:
		aliased.Child = v.plan
		if v.frame != nil && !slices.Contains(c.named, v.frame.ID) {
			c.named = append(c.named, v.frame.ID)
		}
	case exists:
		aliased.Child = c.relation(s.storedTables[key].open(s))
	case len(name.Parts) == 2 && slices.Contains([]string{"csv", "json", "parquet", "text"}, key.database):
		return c.Read(s.FileSource(key.database, nil, nil, name.Parts[1]))
	default:
		panic(s.notFound(name))
	}
	return aliased
}

// keys lists the tables and views of some databases, in that order and then by name.
func (t *tables) keys(databases ...string) []tableKey {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(t.views)), maps.Keys(t.storedTables))
	keys = slices.DeleteFunc(keys, func(key tableKey) bool { return !slices.Contains(databases, key.database) })
	slices.SortFunc(keys, func(a, b tableKey) int {
		return cmp.Or(slices.Index(databases, a.database)-slices.Index(databases, b.database), strings.Compare(a.name, b.name))
	})
	return keys
}

func (t *tables) checkDatabase(name string) string {
	name = t.fold(name)
	if name != globalViews && !slices.Contains(t.databases, name) {
		panic(ast.Invalid("SCHEMA_NOT_FOUND", "There is no database `%s`.", name).WithHint("The databases are {{.databases}}.", "databases", strings.Join(t.databases, ", ")))
	}
	return name
}

func alreadyExists(name *ast.Name) *value.Exception {
	return name.Mark(ast.Invalid("TABLE_OR_VIEW_ALREADY_EXISTS", "There is already a table or view `%s`.", strings.Join(name.Parts, ".")).
		WithHint(`Drop it first, or write with mode("overwrite") or mode("append").`))
}

func (s *Session) addView(database string, name *ast.Name, v *view, replace bool) {
	key := s.keyOf(name)
	if database != key.database && len(name.Parts) > 1 {
		panic(name.Mark(ast.Invalid("TEMP_VIEW_NAME_TOO_MANY_NAME_PARTS", "The name of a temporary view cannot have a dot.")))
	}
	key.database = database
	switch {
	case s.views[key] != nil && !replace && key.temporary():
		panic(name.Mark(ast.Invalid("TEMP_TABLE_OR_VIEW_ALREADY_EXISTS", "There is already a view `%s`.", key.name).
			WithHint("Use createOrReplaceTempView, or CREATE OR REPLACE.")))
	case s.views[key] != nil && !replace || s.storedTables[key] != nil:
		panic(alreadyExists(name))
	}
	s.views[key] = v
}

func (s *Session) dropView(key tableKey) (existed bool) {
	v := s.views[key]
	if v != nil {
		s.Queries.Uncache(v.plan)
		delete(s.views, key)
	}
	return v != nil
}

func (s *Session) stored(name *ast.Name) *storedTable {
	key, exists := s.find(name)
	if !exists {
		panic(s.notFound(name))
	}
	if s.views[key] != nil {
		panic(name.Mark(ast.Invalid("EXPECT_TABLE_NOT_VIEW", "`%s` is a view, and this needs a table.", key.name).WithHint("Make a table with df.write.saveAsTable.")))
	}
	return s.storedTables[key]
}

func (s *Session) notFound(name *ast.Name) *value.Exception {
	written := strings.Join(name.Parts, ".")
	problem := name.Mark(ast.Invalid("TABLE_OR_VIEW_NOT_FOUND", "There is no table or view `%s`.", written))
	var known []string
	for _, key := range s.keys(slices.Concat([]string{noDatabase, globalViews}, s.databases)...) {
		if key.database == noDatabase || key.database == s.database {
			known = append(known, key.name)
		} else if key.name == s.keyOf(name).name {
			return problem.WithHint("Did you mean '{{.database}}.{{.name}}'?", "database", key.database, "name", key.name)
		} else {
			known = append(known, key.database+"."+key.name)
		}
	}
	problem.Hint = phrase.DidYouMean(written, known)
	if problem.Hint == "" && s.Python == nil {
		problem.Hint = phrase.Say("Make it first, with CREATE TABLE or CREATE TEMP VIEW. A file can be read by its name, as in: FROM csv.`people.csv`")
	} else if problem.Hint == "" {
		problem.Hint = phrase.Say(`SQL does not see the program's variables. Name a DataFrame first, with createOrReplaceTempView("{{.written}}").`, "written", written)
	}
	return problem
}
