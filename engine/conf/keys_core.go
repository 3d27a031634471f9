package conf

// The keys of Spark's core.
var (
	AppName = declare[string]("spark.app.name", "",
		"The application's name.", static)
	Master = declare[string]("spark.master", "",
		"Where the application runs. local[N] gives it N cores.", static)
	DefaultParallelism = declare[int]("spark.default.parallelism", "",
		"How many partitions parallelize and the by-key operators make when given no count. Unset, it is the number of cores.", static, atLeast(1))
	BypassMergeThreshold = declare[int]("spark.shuffle.sort.bypassMergeThreshold", "200",
		"Up to this many reducers, a map task that combines nothing writes one file for each, and does not sort.", static)
	HighlyCompressedThreshold = declare[int]("spark.shuffle.minNumPartitionsToHighlyCompress", "2000",
		"Above this many reducers, a map task reports only the mean size of its blocks to the driver.", static, atLeast(1))
	AccurateBlockThreshold = declare[int64]("spark.shuffle.accurateBlockThreshold", "104857600b",
		"A block this large is reported by its own size even when the rest are averaged.", static)

	_ = declare[bool]("spark.shuffle.compress", "false",
		"Whether shuffle blocks are compressed. Spark's default is true; byte counts here are those of Spark with it off.", static, fixed)
	_ = declare[bool]("spark.shuffle.reduceLocality.enabled", "false",
		"Whether reducers prefer the machines that hold most of their input. Spark's default is true; it is off here.", static, fixed)
)
