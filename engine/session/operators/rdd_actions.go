package operators

func init() {
	declare(RDD, Action,
		entry{"collect()", "Brings every record to the driver, as a list.", `numbers.collect()`},
		entry{"count()", "Counts the records.", `numbers.count()`},
		entry{"take(num)", "Brings the first few records, reading as few partitions as it can.", `numbers.take(3)`},
		entry{"first()", "Brings the first record.", `numbers.first()`},
		entry{"isEmpty()", "Tells whether there are no records.", `numbers.isEmpty()`},
		entry{"top(num, key=None)", "Brings the largest few records.", `numbers.top(2)`},
		entry{"takeOrdered(num, key=None)", "Brings the smallest few records.", `numbers.takeOrdered(2)`},
		entry{"takeSample(withReplacement, num, seed=None)", "Brings a few records chosen at random.", `numbers.takeSample(False, 2, 7)`},
		entry{"reduce(f)", "Merges all records into one, in each partition and then on the driver.", `numbers.reduce(lambda a, b: a + b)`},
		entry{"fold(zeroValue, op)", "Reduces, starting from a zero in each partition and on the driver.", `numbers.fold(0, lambda a, b: a + b)`},
		entry{"aggregate(zeroValue, seqOp, combOp)", "Folds all records into a result of another type.", `numbers.aggregate(0, lambda n, x: n + 1, lambda a, b: a + b)`},
		entry{"treeReduce(f, depth=2)", "Reduces in rounds on the executors, to spare the driver.", `numbers.treeReduce(lambda a, b: a + b)`},
		entry{"treeAggregate(zeroValue, seqOp, combOp, depth=2)", "Aggregates in rounds on the executors, to spare the driver.", `numbers.treeAggregate(0, lambda n, x: n + 1, lambda a, b: a + b)`},
		entry{"sum()", "Adds up the records.", `numbers.sum()`},
		entry{"min(key=None)", "Brings the smallest record.", `numbers.min()`},
		entry{"max(key=None)", "Brings the largest record.", `numbers.max()`},
		entry{"mean()", "Averages the records.", `numbers.mean()`},
		entry{"variance()", "Computes the records' variance.", `numbers.variance()`},
		entry{"stdev()", "Computes the records' standard deviation.", `numbers.stdev()`},
		entry{"sampleVariance()", "Computes the variance, dividing by n − 1.", `numbers.sampleVariance()`},
		entry{"sampleStdev()", "Computes the standard deviation, dividing by n − 1.", `numbers.sampleStdev()`},
		entry{"stats()", "Computes count, mean, deviation, maximum and minimum in one job.", `numbers.stats()`},
		entry{"histogram(buckets)", "Counts the records in each of a number of ranges.", `numbers.histogram(2)`},
		entry{"countByKey()", "Counts the pairs of each key, as a dict on the driver.", `pairs.countByKey()`},
		entry{"countByValue()", "Counts each different record, as a dict on the driver.", `numbers.countByValue()`},
		entry{"collectAsMap()", "Brings the pairs to the driver as a dict; a key's last value wins.", `pairs.collectAsMap()`},
		entry{"reduceByKeyLocally(func)", "Merges each key's values into a dict on the driver, without a shuffle.", `pairs.reduceByKeyLocally(lambda a, b: a + b)`},
		entry{"lookup(key)", "Brings one key's values, from one partition if there is a partitioner.", `pairs.lookup("a")`},
		entry{"toLocalIterator(prefetchPartitions=False)", "Brings the records one partition, and one job, at a time.", `list(numbers.toLocalIterator())`}.with(Facts{Shown: "print(list(%s))"}),
		entry{"foreach(f)", "Calls a function on each record, on the executors.", `numbers.foreach(lambda x: None)`}.with(Facts{Shown: Bare}),
		entry{"foreachPartition(f)", "Calls a function once on each partition, on the executors.", `numbers.foreachPartition(lambda records: None)`}.with(Facts{Shown: Bare}),
		entry{"saveAsTextFile(path, compressionCodecClass=None)", "Writes a folder with one text file for each partition.", `numbers.saveAsTextFile("out")`}.with(Facts{Shown: Bare}),
	)
	declareGiving(DataFrame, RDD, Helper,
		entry{"toDF(schema=None, sampleRatio=None)", "Turns the records into the rows of a DataFrame.", `pairs.toDF(["key", "value"])`}.with(Facts{Inert: true}),
	)
	declare(RDD, Helper,
		entry{"randomSplit(weights, seed=None)", "Splits the records at random into a list of RDDs.", `numbers.randomSplit([0.5, 0.5], 7)`},
		entry{"checkpoint()", "Writes the RDD to reliable storage after its next job, and forgets its lineage.", `sc.setCheckpointDir("checkpoints") or numbers.checkpoint()`}.with(Facts{Shown: Bare}),
		entry{"localCheckpoint()", "Keeps the RDD on the executors after its next job, and forgets its lineage.", `numbers.localCheckpoint()`}.with(Facts{Shown: Bare}),
		entry{"isCheckpointed()", "Tells whether a checkpoint has replaced the lineage.", `numbers.isCheckpointed()`},
		entry{"getNumPartitions()", "Returns the number of partitions.", `numbers.getNumPartitions()`}.with(Facts{Inert: true}),
		entry{"getStorageLevel()", "Returns how the RDD is cached.", `numbers.getStorageLevel()`}.with(Facts{Inert: true}),
		entry{"withResources(profile)", "Sets the cores and GPUs that each task holds, in the stages that compute the RDD.", `numbers.withResources(profile).count()`}.with(Facts{Inert: true, Setup: profileSetup}),
		entry{"getResourceProfile()", "Returns the profile given by withResources.", `numbers.getResourceProfile()`}.with(Facts{Inert: true}),
		entry{"toDebugString()", "Describes the lineage, indented at each shuffle.", `pairs.groupByKey().toDebugString()`},
		entry{"id()", "Returns the RDD's number.", `numbers.id()`},
		entry{"name()", "Returns the name given by setName.", `numbers.name()`},
		entry{"is_cached", "Whether the RDD is marked for caching.", `numbers.is_cached`}.with(Facts{Inert: true}),
		entry{"partitioner", "How the RDD's keys are placed, or None.", `pairs.partitioner`}.with(Facts{Inert: true}),
		entry{"context", "The SparkContext that made the RDD.", `numbers.context`}.with(Facts{Inert: true}),
	)
}

const profileSetup = `from pyspark.resource import ResourceProfileBuilder, TaskResourceRequests
numbers = sc.parallelize([1, 2, 3, 4, 5, 6], 3)
profile = ResourceProfileBuilder().require(TaskResourceRequests().cpus(2)).build
`
