package operators

func init() {
	declare(SparkContext, Source,
		entry{"parallelize(c, numSlices=None)", "Cuts a list on the driver into partitions.", `sc.parallelize([1, 2, 3, 4], 2)`},
		entry{"range(start, end=None, step=1, numSlices=None)", "Makes the whole numbers of a range.", `sc.range(0, 10, numSlices=2)`},
		entry{"textFile(name, minPartitions=None, use_unicode=True)", "Reads files as one record a line.", `sc.textFile("words.txt", 2)`}.with(Facts{Reads: "words.txt"}),
		entry{"wholeTextFiles(path, minPartitions=None, use_unicode=True)", "Reads each file as one (path, text) pair.", `sc.wholeTextFiles("*.txt")`}.with(Facts{Reads: "words.txt"}),
		entry{"emptyRDD()", "Makes an RDD with no partitions.", `sc.emptyRDD()`},
	)
	declare(SparkContext, Narrow,
		entry{"union(rdds)", "Lists the partitions of several RDDs one after another.", `sc.union([pairs, others])`},
	)
	declare(SparkContext, Helper,
		entry{"broadcast(value)", "Sends a value to each executor once, instead of with each task.", `sc.broadcast({"a": "apple"})`},
		entry{"accumulator(value, accum_param=None)", "Makes a total that tasks add to and only the driver reads.", `sc.accumulator(0)`},
		entry{"setCheckpointDir(dirName)", "Names the folder that checkpoint writes to.", `sc.setCheckpointDir("checkpoints")`},
		entry{"setLogLevel(logLevel)", "Sets how much Spark logs.", `sc.setLogLevel("WARN")`},
		entry{"setJobGroup(groupId, description, interruptOnCancel=False)", "Groups and labels the jobs that follow.", `sc.setJobGroup("load", "first pass")`},
		entry{"setJobDescription(value)", "Labels the jobs that follow.", `sc.setJobDescription("first pass")`},
		entry{"setLocalProperty(key, value)", "Sets a property of the jobs that follow. None clears it.", `sc.setLocalProperty("spark.job.description", "first pass")`},
		entry{"getLocalProperty(key)", "Returns a property of the jobs that follow, or None.", `sc.getLocalProperty("spark.job.description")`},
		entry{"getConf()", "Returns a copy of the settings.", `sc.getConf()`},
		entry{"stop()", "Ends the application.", `sc.stop()`},
		entry{"defaultParallelism", "The number of partitions that parallelize makes unless told.", `sc.defaultParallelism`},
		entry{"defaultMinPartitions", "The least number of partitions that textFile aims for unless told.", `sc.defaultMinPartitions`},
		entry{"version", "Spark's version.", `sc.version`},
		entry{"master", "Where the application runs, such as local[4].", `sc.master`},
		entry{"uiWebUrl", "The address of Spark's own web page.", `sc.uiWebUrl`},
		entry{"applicationId", "The name by which Spark's logs know the application.", `sc.applicationId`},
		entry{"appName", "The application's name.", `sc.appName`},
	)
}
