package conf

// The keys of bucketed tables.
var (
	Bucketing = declare[bool]("spark.sql.sources.bucketing.enabled", "true",
		"Whether the planner uses a table's buckets. If not, it is read like any other table.")
	AutoBucketedScan = declare[bool]("spark.sql.sources.bucketing.autoBucketedScan.enabled", "true",
		"Whether a scan gives up its one task for each bucket where that would spare no shuffle.")
	MaxBuckets = declare[int]("spark.sql.sources.bucketing.maxBuckets", "100000",
		"The most buckets that a table may have.", atLeast(1))
	CoalesceBuckets = declare[bool]("spark.sql.bucketing.coalesceBucketsInJoin.enabled", "false",
		"Whether a join reads several buckets of one table in a task, to match a table whose count divides its own.")
	MaxBucketRatio = declare[int]("spark.sql.bucketing.coalesceBucketsInJoin.maxBucketRatio", "4",
		"The most buckets that are read together for that.", atLeast(1))
	BucketsStaySorted = declare[bool]("spark.sql.legacy.bucketedTableScan.outputOrdering", "false",
		"Whether the planner trusts a table's sortBy, if each bucket is one file, and so spares a join its sort.")
)
