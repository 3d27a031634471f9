package conf

// The keys of Spark SQL's planner.
var (
	ShufflePartitions = declare[int]("spark.sql.shuffle.partitions", "200",
		"How many reducers a join's or an aggregate's shuffle has.", atLeast(1))
	BroadcastThreshold = declare[int64]("spark.sql.autoBroadcastJoinThreshold", "10485760b",
		"A side of a join whose estimated size is at most this is broadcast. -1 turns that off.")
	PreferSortMergeJoin = declare[bool]("spark.sql.join.preferSortMergeJoin", "true",
		"Whether a sort-merge join is used even where a shuffled hash join would fit.")
	ShuffledHashJoinFactor = declare[int]("spark.sql.shuffledHashJoinFactor", "3",
		"A shuffled hash join builds only a side that is this many times smaller than the other.", atLeast(1))
	DefaultSizeInBytes = declare[int64]("spark.sql.defaultSizeInBytes", "9223372036854775807b",
		"The size assumed for data that has no statistics, such as a DataFrame made from a list.")
	CBO = declare[bool]("spark.sql.cbo.enabled", "false",
		"Whether size estimates use row counts and column statistics, so that a filter can shrink them.")
	FileCompressionFactor = declare[float64]("spark.sql.sources.fileCompressionFactor", "1.0",
		"A file's size is multiplied by this to estimate the size of its rows.", atLeast(0))
	LeafParallelism = declare[int]("spark.sql.leafNodeDefaultParallelism", "",
		"How many partitions VALUES, SQL's range() and scans of files aim at. Unset, it is spark.default.parallelism.", atLeast(1))
	LimitFirstPartitions = declare[int]("spark.sql.limit.initialNumPartitions", "1",
		"How many partitions the first job of a show or a limit scans.", atLeast(1))
	LimitScaleUp = declare[int]("spark.sql.limit.scaleUpFactor", "4",
		"Each further job of a show or a limit scans at most this many times the partitions scanned so far.")
	WholeStageCodegen = declare[bool]("spark.sql.codegen.wholeStage", "true",
		"Whether a stage's operators are compiled into one loop. That changes the order in which an aggregate yields its groups.")
	CachedPlanMayRepartition = declare[bool]("spark.sql.optimizer.canChangeCachedPlanOutputPartitioning", "false",
		"Whether adaptive execution may coalesce the last stage of a cached plan. If it does, a query that reads the cache may need another shuffle.")
	ExcludedRules = declare[string]("spark.sql.optimizer.excludedRules", "",
		"The optimizer's rules to leave out, by their full class names, with commas between.", supporting(areExcludable, DataFrames))
	FailAmbiguousSelfJoin = declare[bool]("spark.sql.analyzer.failAmbiguousSelfJoin", "true",
		"Whether it is an error to use a column that both sides of a self-join could mean. If not, it means the left one.")
	SubstituteVariables = declare[bool]("spark.sql.variable.substitute", "true",
		"Whether ${key} in SQL text stands for that setting's value.")
	ArrowBatchRows = declare[int]("spark.sql.execution.arrow.maxRecordsPerBatch", "10000",
		"The most rows that a pandas_udf is given at once. Zero or less is no limit.")
	MaxMetadataLength = declare[int]("spark.sql.maxMetadataStringLength", "100",
		"How many characters explain prints of a scan's pushed filters, and of its schema.")
	EagerEval = declare[bool]("spark.sql.repl.eagerEval.enabled", "false",
		"Whether printing a DataFrame runs it and shows its first rows, rather than only its columns.")
	EagerEvalRows = declare[int]("spark.sql.repl.eagerEval.maxNumRows", "20",
		"How many rows that shows.")
	EagerEvalTruncate = declare[int]("spark.sql.repl.eagerEval.truncate", "20",
		"How many characters of a value that shows.")
	SortBeforeRepartition = declare[bool]("spark.sql.execution.sortBeforeRepartition", "true",
		"Whether a round-robin shuffle sorts each input first, so that a retried task deals its rows the same way.")
	RangeSampleSize = declare[int]("spark.sql.execution.rangeExchange.sampleSizePerPartition", "100",
		"How many keys a sort samples for each output partition.", atLeast(1))
	RequireAllClusterKeys = declare[bool]("spark.sql.requireAllClusterKeysForCoPartition", "true",
		"Whether a side of a join must be partitioned on all the join keys to escape a shuffle.")
	MaxSinglePartitionBytes = declare[int64]("spark.sql.maxSinglePartitionBytes", "134217728b",
		"Two sides of one partition each are joined without a shuffle if neither is estimated above this.")
	ExchangeReuse = declare[bool]("spark.sql.exchange.reuse", "true",
		"Whether identical exchanges within a query run only once.")
	UnionOutputPartitioning = declare[bool]("spark.sql.unionOutputPartitioning", "true",
		"Whether a union keeps a partitioning that all its inputs share.")
	ConstraintPropagation = declare[bool]("spark.sql.constraintPropagation.enabled", "true",
		"Whether the optimizer infers filters, such as that a join key is not null.")

	DynamicPruning = declare[bool]("spark.sql.optimizer.dynamicPartitionPruning.enabled", "true",
		"Whether the keys of a join's filtered side decide which partitions of the other side's table are read.")
	PruningUsesStats = declare[bool]("spark.sql.optimizer.dynamicPartitionPruning.useStats", "true",
		"Whether distinct counts are used to judge what dynamic pruning would save.")
	PruningReusesBroadcastOnly = declare[bool]("spark.sql.optimizer.dynamicPartitionPruning.reuseBroadcastOnly", "true",
		"Whether dynamic pruning happens only when the join broadcasts the filtered side anyway.")
	PruningFallbackRatio = declare[float64]("spark.sql.optimizer.dynamicPartitionPruning.fallbackFilterRatio", "0.5",
		"The share of a table that dynamic pruning is assumed to skip, when statistics do not say.")
)
