package conf

// The keys that decide how files and tables are read and written.
var (
	DefaultFormat = declare[string]("spark.sql.sources.default", "parquet",
		"The format of load, save and CREATE TABLE, when the program names none.")
	WarehouseDir = declare[string]("spark.sql.warehouse.dir", "spark-warehouse",
		"The folder that holds the tables for which the program chose no path.", static)
	PartitionOverwriteMode = declare[string]("spark.sql.sources.partitionOverwriteMode", "STATIC",
		"What overwriting a partitioned table replaces: all its partitions (static), or only those that get new rows (dynamic).", oneOf("STATIC", "DYNAMIC"))
	MaxRecordsPerFile = declare[int]("spark.sql.files.maxRecordsPerFile", "0",
		"A task starts another file after this many rows. 0 is no limit.")
	InferPartitionTypes = declare[bool]("spark.sql.sources.partitionColumnTypeInference.enabled", "true",
		"Whether a folder such as day=3 gives a number or a date where it can, rather than text.")
	MergeParquetSchemas = declare[bool]("spark.sql.parquet.mergeSchema", "false",
		"Whether a Parquet folder has the columns of all its files, rather than those of the first.")
	ParquetCodec = declare[string]("spark.sql.parquet.compression.codec", "snappy",
		"How the pages of a Parquet file are compressed.", oneOf("NONE", "UNCOMPRESSED", "SNAPPY", "GZIP", "LZO", "BROTLI", "LZ4", "LZ4_RAW", "ZSTD"))
	ParquetTimestamps = declare[string]("spark.sql.parquet.outputTimestampType", "INT96",
		"How a Parquet file stores timestamps. A filter can skip no row group by an INT96.", oneOf("INT96", "TIMESTAMP_MICROS", "TIMESTAMP_MILLIS"))
	ParquetFilterPushdown = declare[bool]("spark.sql.parquet.filterPushdown", "true",
		"Whether a scan skips the row groups that cannot hold a row that passes its filter.")
	ParquetBinaryAsString = declare[bool]("spark.sql.parquet.binaryAsString", "false",
		"Whether bytes that a Parquet file does not mark as text are read as text.")
	ParquetNanosAsLong = declare[bool]("spark.sql.legacy.parquet.nanosAsLong", "false",
		"Whether Parquet's timestamps in nanoseconds are read as numbers, rather than refused.")
	RowGroupBytes = declare[int64]("parquet.block.size", "",
		"The bytes after which a Parquet file starts another row group. Unset, it is 128 MB.", atLeast(1))
	HadoopRowGroupBytes = declare[int64]("spark.hadoop.parquet.block.size", "",
		"The same as parquet.block.size, which comes first.", atLeast(1))

	MaxPartitionBytes = declare[int64]("spark.sql.files.maxPartitionBytes", "134217728b",
		"The most bytes of files that one task scans.", atLeast(1))
	OpenCostInBytes = declare[int64]("spark.sql.files.openCostInBytes", "4194304b",
		"Opening a file counts as scanning this many bytes, when files are packed into tasks.", atLeast(0))
	MinFilePartitions = declare[int]("spark.sql.files.minPartitionNum", "",
		"How many tasks a scan of files aims at, at least. Unset, it is spark.sql.leafNodeDefaultParallelism.", atLeast(1))
	MaxFilePartitions = declare[int]("spark.sql.files.maxPartitionNum", "",
		"A scan of files with more tasks than this is packed again, to come near it.", atLeast(1))
)
