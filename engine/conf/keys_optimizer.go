package conf

const bloomFilter = "spark.sql.optimizer.runtime.bloomFilter."

// The keys of the optimizer's costlier rules, and of recursion.
var (
	JoinReorder = declare[bool]("spark.sql.cbo.joinReorder.enabled", "false",
		"Whether three or more inner-joined inputs are put in the order that is estimated to be cheapest. It needs spark.sql.cbo.enabled, and row counts.")
	JoinReorderMost = declare[int]("spark.sql.cbo.joinReorder.dp.threshold", "12",
		"The most inputs that are reordered together.", atLeast(1))
	JoinReorderRowWeight = declare[float64]("spark.sql.cbo.joinReorder.card.weight", "0.7",
		"How much rows count in the cost of a join order. Bytes count for the rest.", atLeast(0), atMost(1))

	BloomFilter = declare[bool](bloomFilter+"enabled", "true",
		"Whether the keys of a join's filtered side may drop rows of the other side before its shuffle.")
	BloomScanThreshold = declare[int64](bloomFilter+"applicationSideScanSizeThreshold", "10737418240b",
		"A bloom filter is applied only to a side that scans at least this much.")
	BloomCreationThreshold = declare[int64](bloomFilter+"creationSideThreshold", "10485760b",
		"A bloom filter is made only from a side whose estimated size is at most this.")
	BloomItems = declare[int](bloomFilter+"expectedNumItems", "1000000",
		"How many keys a bloom filter expects, if their rows were not counted.", atLeast(1))
	BloomBits = declare[int](bloomFilter+"numBits", "8388608",
		"How many bits it has then. With too few, rows pass that have no partner.", atLeast(1))
	BloomMaxItems = declare[int](bloomFilter+"maxNumItems", "4000000",
		"The most keys that a bloom filter expects.", atLeast(1))
	BloomMaxBits = declare[int](bloomFilter+"maxNumBits", "67108864",
		"The most bits that a bloom filter has.", atLeast(1))
	MostRuntimeFilters = declare[int]("spark.sql.optimizer.runtimeFilter.number.threshold", "10",
		"The most bloom filters in one query.", atLeast(0))

	NestedPruning = declare[bool]("spark.sql.optimizer.nestedSchemaPruning.enabled", "true",
		"Whether only those fields of a struct that a query uses are read from Parquet, and carried through shuffles.")

	RecursionLevels = declare[int]("spark.sql.cteRecursionLevelLimit", "100",
		"How many rounds a recursive query may take. -1 is no limit.")
	RecursionRows = declare[int]("spark.sql.cteRecursionRowLimit", "1000000",
		"How many rows a recursive query may yield. -1 is no limit.")
)
