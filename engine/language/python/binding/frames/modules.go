package frames

import (
	"maps"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/frames/schemas"
	"shufflescope/engine/value"
)

// Exports lists, by module, the names that this package gives to pyspark.
func Exports() map[string]map[string]value.Value {
	type names = map[string]value.Value
	modules := map[string]names{
		"pyspark.sql.session":    {"SparkSession": sessionClass},
		"pyspark.sql.context":    {"SQLContext": sqlContextClass},
		"pyspark.sql.dataframe":  {"DataFrame": frameClass},
		"pyspark.sql.column":     {"Column": columnClass},
		"pyspark.sql.group":      {"GroupedData": groupedClass},
		"pyspark.sql.window":     {"Window": windowClass, "WindowSpec": windowSpecClass},
		"pyspark.sql.readwriter": {"DataFrameReader": readerClass, "DataFrameWriter": writerClass},
	}
	sql := names{"Row": schemas.RowClass, "Catalog": catalogClass, "UDFRegistration": udfsClass}
	for _, members := range modules {
		maps.Copy(sql, members)
	}
	modules["pyspark.sql"], modules["pyspark"] = sql, names{"Row": schemas.RowClass, "SQLContext": sqlContextClass}
	modules["pyspark.sql.types"], modules["pyspark.sql.functions"] = schemas.Exports(), sqlFunctions()
	modules["pyspark.sql.types"] = maps.Clone(modules["pyspark.sql.types"])
	// Private by its name, but many courses teach it.
	modules["pyspark.sql.types"]["_parse_datatype_string"] = python.NewBuiltin("_parse_datatype_string", "s", func(c python.Call) value.Value {
		return schemas.Of(newColumnReader(c.In).Type(c.Str(0), "s"))
	})
	modules["pyspark.sql.pandas.functions"] = names{"pandas_udf": pandasUDF, "PandasUDFType": pandasUDFType}
	maps.Copy(modules["pyspark.sql.functions"], modules["pyspark.sql.pandas.functions"])
	modules["pyspark.sql.udf"] = names{"UDFRegistration": udfsClass, "UserDefinedFunction": modules["pyspark.sql.functions"]["UserDefinedFunction"]}
	modules["pyspark.sql.catalog"], modules["pyspark.sql.conf"] = names{"Catalog": catalogClass}, names{"RuntimeConfig": settingsClass}
	modules["pyspark.errors"], modules["pyspark.sql.utils"] = exceptions, exceptions
	modules["py4j.protocol"] = names{"Py4JJavaError": py4jJavaError}
	return modules
}
