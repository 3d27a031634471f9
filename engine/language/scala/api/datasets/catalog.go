package datasets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var (
	catalogClass = scala.NewClass(sqlPackage + "catalog.Catalog")
	// entryClass is the parent of what the catalog answers with, each of which is held as a Row.
	entryClass = scala.NewClass(sqlPackage+"catalog.Entry", rowType)
)

// entryKind is a class of the catalog's, such as Table.
type entryKind struct {
	class  *scala.Class
	fields []types.Field
}

func newEntryKind(name string, declarations ...string) entryKind {
	kind := entryKind{class: scala.NewClass(sqlPackage+"catalog."+name, entryClass.Of())}
	for i, declaration := range declarations {
		field, typeName, _ := strings.Cut(declaration, ": ")
		kind.fields = append(kind.fields, fieldOf(field, scala.TypeNamed(typeName)))
		scala.Def(kind.class, declaration, func(r *row, _ scala.Call) Value { return r.values[i] })
	}
	return kind
}

// described is how an entry prints: without what it lacks, and with two fields under other names.
func (r *row) described() (parts []Value) {
	for i, v := range r.values {
		if items, ok := v.(*scala.Seq); ok {
			v = append(slices.Clip(items.Items), nil)[0]
		}
		if name := r.fields[i].Name; v != nil {
			parts = append(parts, fmt.Sprintf("%s='%v'", cmp.Or(map[string]string{"namespace": "database", "locationUri": "path"}[name], name), v))
		}
	}
	return parts
}

func (k entryKind) one(c *call, entry types.Row) any {
	return c.rowDecoder(k.fields, k.class.Of())(entry)
}

// list keeps the entries whose names fit the call's pattern.
func (k entryKind) list(c *call, entries []types.Row) any {
	if i := c.given.Position("pattern"); c.has(i) {
		entries = value.Kept(entries, func(entry types.Row) bool { return session.Matches(entry[0].(string), c.text(i)) })
	}
	c.element = k.class.Of()
	return c.traced(false, func() any {
		return &logical.LocalRelation{Origin: c.Origin(), Columns: expr.NewAttributes(k.fields), Rows: entries}
	})
}

func tableEntry(t session.ListedTable) types.Row {
	entry := types.Row{t.Name, session.CatalogName, types.Array(value.TupleOf(strings.Fields(t.Database))), nil, t.Kind, t.Temporary}
	if t.Temporary {
		entry[1] = nil
	}
	return entry
}

func databaseEntry(d session.ListedDatabase) types.Row {
	return types.Row{d.Name, session.CatalogName, d.Description, d.URI}
}

// database reads dbName, which may start with the catalog's name.
func (c *call) database() string {
	if i := c.given.Position("dbName"); c.has(i) {
		return strings.TrimPrefix(c.text(i), session.CatalogName+".")
	}
	return c.CurrentDatabase()
}

func (c *call) tableInDatabase() *ast.Name {
	name := c.table(c.given.Position("tableName"))
	if c.has(1) {
		name.Parts = append([]string{c.database()}, name.Parts...)
	}
	return name
}

func init() {
	tables := newEntryKind("Table", "name: String", "catalog: String", "namespace: Array[String]", "description: String", "tableType: String", "isTemporary: Boolean")
	databases := newEntryKind("Database", "name: String", "catalog: String", "description: String", "locationUri: String")
	catalogs := newEntryKind("CatalogMetadata", "name: String", "description: String")
	columns := newEntryKind("Column", "name: String", "description: String", "dataType: String", "nullable: Boolean", "isPartition: Boolean", "isBucket: Boolean", "isCluster: Boolean")
	commanding := func(verb string) func(Value, *call) any {
		return procedure(func(_ Value, c *call) { c.Command(&ast.Command{Verb: verb, Name: c.table(0)}) })
	}
	for _, parameters := range []string{"(tableName: String)", "(dbName: String, tableName: String)"} {
		offer(catalogClass, operators.Catalog, methods[Value]{
			{"tableExists" + parameters + ": Boolean", func(_ Value, c *call) any { return c.HasTable(c.tableInDatabase()) }},
			{"getTable" + parameters + ": catalog.Table", func(_ Value, c *call) any { return tables.one(c, tableEntry(c.ListedTable(c.tableInDatabase()))) }},
			{"listColumns" + parameters + ": Dataset[catalog.Column]", func(_ Value, c *call) any {
				all, stored := c.ColumnsOf(c.tableInDatabase())
				return columns.list(c, value.Mapped(all, func(f types.Field) types.Row {
					return types.Row{f.Name, nil, f.Type.String(), f.Nullable, slices.Contains(stored.PartitionBy, f.Name), slices.Contains(stored.Buckets.Columns, f.Name), false}
				}))
			}},
		})
	}
	offer(catalogClass, operators.Catalog, methods[Value]{
		{"listTables(dbName: String = current, pattern: String = all): Dataset[catalog.Table]", func(_ Value, c *call) any {
			return tables.list(c, value.Mapped(c.ListTables(c.database()), tableEntry))
		}},
		{"listDatabases(pattern: String = all): Dataset[Database]", func(_ Value, c *call) any { return databases.list(c, value.Mapped(c.ListDatabases(), databaseEntry)) }},
		{"listCatalogs(pattern: String = all): Dataset[CatalogMetadata]", func(_ Value, c *call) any { return catalogs.list(c, []types.Row{{session.CatalogName, nil}}) }},
		{"getDatabase(dbName: String): Database", func(_ Value, c *call) any { return databases.one(c, databaseEntry(c.ListedDatabase(c.database()))) }},
		{"databaseExists(dbName: String): Boolean", func(_ Value, c *call) any { return c.HasDatabase(c.database()) }},
		{"currentCatalog(): String", func(Value, *call) any { return session.CatalogName }},
		{"currentDatabase: String", func(_ Value, c *call) any { return c.CurrentDatabase() }},
		{"setCurrentDatabase(dbName: String): Unit", procedure(func(_ Value, c *call) { c.Use(c.text(0)) })},
		{"dropTempView(viewName: String): Boolean", func(_ Value, c *call) any { return c.DropView(session.Temporary, c.text(0)) }},
		{"dropGlobalTempView(viewName: String): Boolean", func(_ Value, c *call) any { return c.DropView(session.Global, c.text(0)) }},
		{"cacheTable(tableName: String): Unit", commanding("cache lazy")},
		{"cacheTable(tableName: String, storageLevel: StorageLevel): Unit", procedure(func(_ Value, c *call) {
			c.in.CallMethod(c.in.CallMethod(Session, "table", c.arg(0)), "persist", c.arg(1))
		})},
		{"uncacheTable(tableName: String): Unit", commanding("uncache")},
		{"refreshTable(tableName: String): Unit", commanding("refresh")},
		{"isCached(tableName: String): Boolean", func(_ Value, c *call) any { return c.IsCached(c.table(0)) }},
		{"clearCache(): Unit", procedure(func(_ Value, c *call) { c.ClearCache() })},
	})
	catalogClass.Lacks("createTable", "createExternalTable", "getFunction", "listFunctions", "functionExists", "setCurrentCatalog", "recoverPartitions", "refreshByPath")
}
