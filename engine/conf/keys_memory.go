package conf

// The keys that divide memory, and that limit what the driver takes.
var (
	ExecutorMemory = declare[int64]("spark.executor.memory", "1g",
		"Each executor's heap. Under a master of local[N] there are no executors of their own, and it has no effect.", static, inMebibytes)
	DriverMemory = declare[int64]("spark.driver.memory", "1g",
		"The driver's heap. Under a master of local[N] the tasks run in it too.", static, inMebibytes)
	MemoryFraction = declare[float64]("spark.memory.fraction", "0.6",
		"The share of the heap, less 300 MiB, that execution and storage have together.", static, atLeast(0), atMost(1))
	StorageFraction = declare[float64]("spark.memory.storageFraction", "0.5",
		"The share of that memory from which execution cannot evict cached blocks.", static, atLeast(0), atMost(1))
	TestingMemory = declare[int64]("spark.testing.memory", "",
		"A size that the memory manager takes for the heap's.", static)
	ReservedMemory = declare[int64]("spark.testing.reservedMemory", "",
		"What the memory manager sets aside, in place of 300 MiB.", static, atLeast(0))
	PageSize = declare[int64]("spark.buffer.pageSize", "",
		"How much memory a DataFrame's sort or hash table takes at a time. Unset, it is 1 to 64 MiB, by the memory for each core.", static, atLeast(1))
	SpillThreshold = declare[int64]("spark.shuffle.spill.initialMemoryThreshold", "5242880b",
		"An RDD's sort or map grows to this size before it asks for memory.", static)
	ForceSpillRecords = declare[int]("spark.shuffle.spill.numElementsForceSpillThreshold", "2147483647",
		"A sort, or an RDD's map, spills when it holds this many records, however much memory is free.", static, atLeast(1))
	UnrollThreshold = declare[int64]("spark.storage.unrollMemoryThreshold", "1048576",
		"The memory that a block must get before its first record is cached.", static)
	CompressCached = declare[bool]("spark.rdd.compress", "false",
		"Whether cached blocks that are serialized are compressed too. PySpark switches it on, unless it is set.", static)
	WorkerMemory = declare[int64]("spark.python.worker.memory", "512m",
		"The size at which a Python worker spills what it groups or sorts.", static, inMebibytes)
	CacheBatchRows = declare[int]("spark.sql.inMemoryColumnarStorage.batchSize", "10000",
		"A cached DataFrame is stored in batches of this many rows.", atLeast(1))
	CompressColumns = declare[bool]("spark.sql.inMemoryColumnarStorage.compressed", "true",
		"Whether each column of such a batch is compressed.")

	MaxResultSize = declare[int64]("spark.driver.maxResultSize", "1g",
		"A job fails when its tasks have sent the driver more than this. 0 is no limit.", static)
	MaxBroadcastSize = declare[int64]("spark.sql.maxBroadcastTableSize", "8589934592b",
		"A join fails if the table that it would broadcast takes this much memory.")
)
