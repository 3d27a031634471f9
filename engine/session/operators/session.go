package operators

import "strings"

func init() {
	declare(SparkSession, Source,
		entry{"createDataFrame(data, schema=None, samplingRatio=None, verifySchema=True)", "Makes a DataFrame of a list of rows, or of an RDD.", `spark.createDataFrame([(1, "a"), (2, "b")], ["id", "letter"])`},
		entry{"range(start, end=None, step=1, numPartitions=None)", "Makes a DataFrame of whole numbers, in one column named id.", `spark.range(10)`},
		entry{"sql(sqlQuery, args=None, **kwargs)", "Runs a SQL statement, and gives its result as a DataFrame.", `spark.sql("SELECT 1 AS one")`},
		entry{"table(tableName)", "Reads a table or a view.", `spark.table("people")`},
	)
	declare(SparkSession, Helper,
		entry{"read", "Starts to read a file.", `spark.read`},
		entry{"conf", "Gets and sets Spark's settings.", `spark.conf.set("spark.sql.shuffle.partitions", 4)`},
		entry{"catalog", "Lists and drops tables and views.", `spark.catalog.listTables()`},
		entry{"udf", "Registers Python functions for use in SQL.", `spark.udf.register("twice", lambda n: 2 * n, "int")`},
		entry{"sparkContext", "Gives the SparkContext, for RDDs.", `spark.sparkContext`},
		entry{"version", "Gives Spark's version.", `spark.version`},
		entry{"stop()", "Ends the session.", `spark.stop()`},
	)

	declare(DataFrameReader, Source,
		entry{"csv(path, schema=None, sep=None, header=None, inferSchema=None, **options)", "Reads a CSV file.", `spark.read.csv("people.csv", header=True, inferSchema=True)`}.with(Facts{
			Takes: options("path, schema=None", "sep encoding quote escape comment header inferSchema ignoreLeadingWhiteSpace ignoreTrailingWhiteSpace nullValue nanValue positiveInf negativeInf dateFormat timestampFormat maxColumns maxCharsPerColumn maxMalformedLogPerPartition mode columnNameOfCorruptRecord multiLine charToEscapeQuoteEscaping samplingRatio enforceSchema emptyValue locale lineSep pathGlobFilter recursiveFileLookup modifiedBefore modifiedAfter unescapedQuoteHandling"),
			Reads: "people.csv",
		}),
		entry{"json(path, schema=None, **options)", "Reads a file with one JSON object a line.", `spark.read.json("people.json")`}.with(Facts{
			Takes: options("path, schema=None", "primitivesAsString prefersDecimal allowComments allowUnquotedFieldNames allowSingleQuotes allowNumericLeadingZero allowBackslashEscapingAnyCharacter mode columnNameOfCorruptRecord dateFormat timestampFormat multiLine allowUnquotedControlChars lineSep samplingRatio dropFieldIfAllNull encoding locale pathGlobFilter recursiveFileLookup modifiedBefore modifiedAfter allowNonNumericNumbers useUnsafeRow"),
			Reads: "people.json",
		}),
		entry{"text(paths, wholetext=False, **options)", "Reads a file's lines into one column named value.", `spark.read.text("people.csv")`}.with(Facts{
			Takes: options("paths", "wholetext lineSep pathGlobFilter recursiveFileLookup modifiedBefore modifiedAfter"),
			Reads: "people.csv",
		}),
		entry{"parquet(*paths, **options)", "Reads Parquet files, which have their schema within them.", `spark.read.parquet("people.parquet")`}.with(Facts{Setup: FrameSetup + `people.write.parquet("people.parquet")` + "\n"}),
		entry{"load(path=None, format=None, schema=None, **options)", "Reads a file in the format that was chosen.", `spark.read.format("json").load("people.json")`}.with(Facts{Reads: "people.json"}),
		entry{"table(tableName)", "Reads a table or a view.", `spark.read.table("people")`},
	)
	declare(DataFrameReader, Helper,
		entry{"format(source)", "Chooses the format to read.", `spark.read.format("csv")`},
		entry{"option(key, value)", "Sets one option of the format.", `spark.read.option("header", True)`},
		entry{"options(**options)", "Sets several options of the format.", `spark.read.options(header=True, sep=";")`},
		entry{"schema(schema)", "Gives the columns, so that Spark need not read the file to find them.", `spark.read.schema("name string, age int")`},
	)

	declare(DataFrameWriter, Action,
		entry{"saveAsTable(name, format=None, mode=None, partitionBy=None, **options)", "Writes the rows as a table, whose size the planner then knows.", `sales.write.saveAsTable("sold", partitionBy="name")`},
		entry{"insertInto(tableName, overwrite=None)", "Adds the rows to a table, matching columns by position.", `sales.write.saveAsTable("sold") or sales.write.insertInto("sold")`},
		entry{"csv(path, mode=None, **options)", "Writes a folder of CSV files, one for each partition.", `people.write.csv("out", header=True)`}.with(Facts{
			Takes: options("path, mode=None", "compression sep quote escape header nullValue escapeQuotes quoteAll dateFormat timestampFormat ignoreLeadingWhiteSpace ignoreTrailingWhiteSpace charToEscapeQuoteEscaping encoding emptyValue lineSep"),
		}),
		entry{"json(path, mode=None, **options)", "Writes a folder of JSON files, one for each partition.", `people.write.json("out")`}.with(Facts{
			Takes: options("path, mode=None", "compression dateFormat timestampFormat lineSep encoding ignoreNullFields"),
		}),
		entry{"text(path, **options)", "Writes one column of strings as lines.", `people.select("name").write.text("out")`}.with(Facts{
			Takes: options("path", "compression lineSep"),
		}),
		entry{"parquet(path, mode=None, partitionBy=None, **options)", "Writes a Parquet file for each partition.", `people.write.parquet("out")`}.with(Facts{
			Takes: options("path, mode=None, partitionBy=None", "compression"),
		}),
		entry{"save(path=None, format=None, mode=None, partitionBy=None, **options)", "Writes files in the format that was chosen.", `people.write.format("json").save("out")`},
	)
	declare(DataFrameWriter, Helper,
		entry{"format(source)", "Chooses the format to write.", `people.write.format("csv")`},
		entry{"mode(saveMode)", "Says what to do if the output exists: overwrite, append, ignore or error.", `people.write.mode("overwrite")`},
		entry{"option(key, value)", "Sets one option of the format.", `people.write.option("header", True)`},
		entry{"options(**options)", "Sets several options of the format.", `people.write.options(header=True, sep=";")`},
		entry{"partitionBy(*cols)", "Writes a folder for each value of these columns.", `people.write.partitionBy("city")`},
		entry{"bucketBy(numBuckets, col, *cols)", "Hashes a table's rows into buckets as it is saved, so that a later join or grouping on these columns needs no shuffle.", `people.write.bucketBy(4, "city").saveAsTable("by_city")`},
		entry{"sortBy(col, *cols)", "Sorts the rows in each file of a bucket.", `people.write.bucketBy(4, "city").sortBy("age").saveAsTable("by_age")`},
	)
}

// options completes the parameters of a reader or a writer, by the names of the options that may also come by position.
func options(first, names string) string {
	return first + ", " + strings.ReplaceAll(names, " ", "=None, ") + "=None, **options"
}
