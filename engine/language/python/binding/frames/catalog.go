package frames

import (
	"slices"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var catalogClass = python.NewClass("pyspark.sql.catalog.Catalog")

var catalogMethods = methods[part]{
	"listTables": listTables, "listDatabases": listDatabases, "listColumns": listColumns,
	"listCatalogs": listCatalogs, "getDatabase": getDatabase, "getTable": getTable,
	"dropTempView": droppingView(session.Temporary), "dropGlobalTempView": droppingView(session.Global),
	"cacheTable": cacheTable, "uncacheTable": commanding("uncache"), "refreshTable": commanding("refresh"),
	"currentCatalog":     func(part, *call) any { return session.CatalogName },
	"currentDatabase":    func(_ part, c *call) any { return c.CurrentDatabase() },
	"databaseExists":     func(_ part, c *call) any { return c.HasDatabase(c.database()) },
	"tableExists":        func(_ part, c *call) any { return c.HasTable(c.tableInDatabase()) },
	"isCached":           func(_ part, c *call) any { return c.IsCached(c.tableName("tableName")) },
	"setCurrentDatabase": python.Procedure(func(_ part, c *call) { c.Use(c.text("dbName")) }),
	"clearCache":         python.Procedure(func(_ part, c *call) { c.ClearCache() }),
}

func init() {
	bind(catalogClass, operators.Catalog, catalogMethods)
	catalogClass.Lacks("createTable", "createExternalTable", "getFunction", "listFunctions", "functionExists",
		"setCurrentCatalog", "recoverPartitions", "refreshByPath", "registerFunction")
}

func commanding(verb string) func(part, *call) any {
	return python.Procedure(func(_ part, c *call) { c.Command(&ast.Command{Verb: verb, Name: c.tableName("tableName")}) })
}

// storing holds the methods that give a DataFrame a name or a place.
var storing = methods[*frame]{
	"createTempView": naming(session.Temporary, false), "createOrReplaceTempView": naming(session.Temporary, true), "registerTempTable": naming(session.Temporary, true),
	"createGlobalTempView": naming(session.Global, false), "createOrReplaceGlobalTempView": naming(session.Global, true),
	"write": func(f *frame, _ *call) any { return &writer{f.Writer(), f} },
}

func naming(scope session.Scope, replace bool) func(*frame, *call) any {
	return python.Procedure(func(f *frame, c *call) { c.NameView(scope, c.tableName("name"), f.Frame, replace) })
}

func droppingView(scope session.Scope) func(part, *call) any {
	return func(_ part, c *call) any { return c.DropView(scope, c.text("viewName")) }
}

func (c *call) tableInDatabase() *ast.Name {
	name := c.tableName("tableName")
	if c.given("dbName") {
		name.Parts = append([]string{c.text("dbName")}, name.Parts...)
	}
	return name
}

// record returns one of the named tuples in which the catalog answers.
func (c *call) record(class, fields string, values ...value.Value) value.Value {
	return c.In.Call(c.In.Call(c.In.Attr(c.In.Import("collections"), "namedtuple"), class, fields), values...)
}

func cacheTable(p part, c *call) any {
	if c.given("storageLevel") {
		c.In.CallMethod(c.In.CallMethod(driver.Of(c.In).SparkSession, "table", c.arg("tableName")), "persist", c.arg("storageLevel"))
		return nil
	}
	return commanding("cache lazy")(p, c)
}

// database reads dbName, which may start with the catalog's name.
func (c *call) database() string {
	if !c.given("dbName") {
		return c.CurrentDatabase()
	}
	return strings.TrimPrefix(c.text("dbName"), session.CatalogName+".")
}

func (c *call) matches(name string) bool {
	return !c.given("pattern") || session.Matches(name, c.text("pattern"))
}

func (c *call) tableRecord(t session.ListedTable) value.Value {
	catalog := value.Value(session.CatalogName)
	if t.Temporary {
		catalog = nil
	}
	return c.record("Table", "name catalog namespace description tableType isTemporary", t.Name, catalog, value.ListOf(strings.Fields(t.Database)), nil, t.Kind, t.Temporary)
}

func (c *call) databaseRecord(d session.ListedDatabase) value.Value {
	return c.record("Database", "name catalog description locationUri", d.Name, session.CatalogName, d.Description, d.URI)
}

func listTables(_ part, c *call) any {
	tables := value.Kept(c.ListTables(c.database()), func(t session.ListedTable) bool { return c.matches(t.Name) })
	return value.NewList(value.Mapped(tables, c.tableRecord)...)
}

func getTable(_ part, c *call) any { return c.tableRecord(c.ListedTable(c.tableName("tableName"))) }

func listDatabases(_ part, c *call) any {
	databases := value.Kept(c.ListDatabases(), func(d session.ListedDatabase) bool { return c.matches(d.Name) })
	return value.NewList(value.Mapped(databases, c.databaseRecord)...)
}

func getDatabase(_ part, c *call) any { return c.databaseRecord(c.ListedDatabase(c.database())) }

func listCatalogs(_ part, c *call) any {
	if !c.matches(session.CatalogName) {
		return value.NewList()
	}
	return value.NewList(c.record("CatalogMetadata", "name description", session.CatalogName, nil))
}

func listColumns(_ part, c *call) any {
	all, stored := c.ColumnsOf(c.tableInDatabase())
	return value.NewList(value.Mapped(all, func(f types.Field) value.Value {
		return c.record("Column", "name description dataType nullable isPartition isBucket isCluster",
			f.Name, nil, f.Type.String(), f.Nullable, slices.Contains(stored.PartitionBy, f.Name), slices.Contains(stored.Buckets.Columns, f.Name), false)
	})...)
}
