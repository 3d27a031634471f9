package operators

func init() {
	declare(RuntimeConfig, Helper,
		entry{"set(key, value)", "Changes a setting for the queries that follow.", `spark.conf.set("spark.sql.shuffle.partitions", 4)`},
		entry{"get(key, default=...)", "Gives a setting as text.", `spark.conf.get("spark.sql.shuffle.partitions")`},
		entry{"unset(key)", "Brings a setting's default back.", `spark.conf.unset("spark.sql.shuffle.partitions")`},
		entry{"isModifiable(key)", "Says whether a setting can change while Spark runs.", `spark.conf.isModifiable("spark.sql.shuffle.partitions")`},
		entry{"getAll", "Gives the settings that have been made.", `spark.conf.getAll`},
	)

	declare(UDFRegistration, Helper,
		entry{"register(name, f, returnType=None)", "Lets SQL text call a Python function.", `spark.udf.register("twice", lambda n: 2 * n, "int")`},
	)

	declare(Catalog, Helper,
		entry{"listTables(dbName=None, pattern=None)", "Lists a database's tables, and the temporary views.", `spark.catalog.listTables()`},
		entry{"listDatabases(pattern=None)", "Lists the databases.", `spark.catalog.listDatabases()`},
		entry{"listCatalogs(pattern=None)", "Lists the catalogs.", `spark.catalog.listCatalogs()`},
		entry{"getDatabase(dbName)", "Describes a database.", `spark.catalog.getDatabase("default")`},
		entry{"getTable(tableName)", "Describes a table or a view.", `spark.catalog.getTable("people")`},
		entry{"listColumns(tableName, dbName=None)", "Lists the columns of a table or a view.", `spark.catalog.listColumns("people")`},
		entry{"tableExists(tableName, dbName=None)", "Says whether there is a table or a view of a name.", `spark.catalog.tableExists("people")`},
		entry{"databaseExists(dbName)", "Says whether there is a database of a name.", `spark.catalog.databaseExists("default")`},
		entry{"currentCatalog()", "Gives the catalog's name.", `spark.catalog.currentCatalog()`},
		entry{"currentDatabase()", "Gives the database in which names are looked for.", `spark.catalog.currentDatabase()`},
		entry{"setCurrentDatabase(dbName)", "Chooses the database in which names are looked for.", `spark.catalog.setCurrentDatabase("default")`},
		entry{"dropTempView(viewName)", "Forgets a temporary view.", `spark.catalog.dropTempView("people")`},
		entry{"dropGlobalTempView(viewName)", "Forgets a view of global_temp.", `spark.catalog.dropGlobalTempView("people")`},
		entry{"cacheTable(tableName, storageLevel=None)", "Keeps a table's rows in memory once a query has read them.", `spark.catalog.cacheTable("people")`},
		entry{"uncacheTable(tableName)", "Drops a table's cached rows.", `spark.catalog.uncacheTable("people")`},
		entry{"isCached(tableName)", "Says whether a table is marked for caching.", `spark.catalog.isCached("people")`},
		entry{"clearCache()", "Drops every cached table and DataFrame.", `spark.catalog.clearCache()`},
		entry{"refreshTable(tableName)", "Lists a table's files again.", `spark.catalog.refreshTable("people")`},
	)
}
