package conf

import "shufflescope/engine/jvm"

// The keys that change what an expression computes. expr.Semantics reads most of them.
var (
	ANSI = declare[bool]("spark.sql.ansi.enabled", "true",
		"Whether overflow, division by zero and bad casts are errors rather than nulls.")
	TimeZone = declare[string]("spark.sql.session.timeZone", "UTC",
		"The time zone in which timestamps are read and shown.",
		satisfying("a time zone such as Europe/Paris or +02:00", func(name string) bool { return jvm.FindZone(name) != nil }))
	TimestampType = declare[string]("spark.sql.timestampType", "TIMESTAMP_LTZ",
		"Whether the type TIMESTAMP is a moment, or with TIMESTAMP_NTZ a time on the clock in no zone.", oneOf("TIMESTAMP_LTZ", "TIMESTAMP_NTZ"))
	TimeParserPolicy = declare[string]("spark.sql.legacy.timeParserPolicy", "CORRECTED",
		"LEGACY reads patterns of dates as Spark 2 did, and EXCEPTION stops at a text that only Spark 2 could read.", oneOf("CORRECTED", "LEGACY", "EXCEPTION"))
	CaseSensitive = declare[bool]("spark.sql.caseSensitive", "false",
		"Whether letter case matters in the names of columns and views.")
	DoubleQuotedIdentifiers = declare[bool]("spark.sql.ansi.doubleQuotedIdentifiers", "false",
		"Whether, in ANSI mode, SQL's double quotes hold a name rather than a text.")
	JavaCharsets = declare[bool]("spark.sql.legacy.javaCharsets", "false",
		"Whether files and texts may be in encodings such as GBK, which Spark 4 otherwise refuses.")
	QuotedRegexColumnNames = declare[bool]("spark.sql.parser.quotedRegexColumnNames", "false",
		"Whether a name in backticks in a SELECT is a regular expression for columns.")
	MapKeyDedupPolicy = declare[string]("spark.sql.mapKeyDedupPolicy", "EXCEPTION",
		"Whether a key that comes twice in a new map is an error, or keeps its last value.", oneOf("EXCEPTION", "LAST_WIN"))
	SizeOfNull = declare[bool]("spark.sql.legacy.sizeOfNull", "true",
		"Whether, with ANSI mode off, the size of NULL is -1.")
	AllowPrecisionLoss = declare[bool]("spark.sql.decimalOperations.allowPrecisionLoss", "true",
		"Whether a decimal result that needs more than 38 digits gives up some after the point.")
	StoreAssignmentPolicy = declare[string]("spark.sql.storeAssignmentPolicy", "ANSI",
		"Which casts an INSERT makes: the reasonable ones, any with LEGACY, or with STRICT those that lose nothing.", oneOf("ANSI", "LEGACY", "STRICT"))
	PivotMaxValues = declare[int]("spark.sql.pivotMaxValues", "10000",
		"The most columns that a pivot makes of values that it was not given.")
	JSONIgnoresNullFields = declare[bool]("spark.sql.jsonGenerator.ignoreNullFields", "true",
		"Whether a field that is NULL is left out of the JSON that Spark writes.")
	CorruptRecordColumn = declare[string]("spark.sql.columnNameOfCorruptRecord", "_corrupt_record",
		"The column that holds the text of a CSV or JSON record that cannot be read.")
)
