package conf

import "shufflescope/engine/phrase"

// harmless lists, by what they are about, the keys that can change no row,
// partition or plan of a program that runs here. Each word begins some keys,
// after "spark." or "spark.hadoop.". Where words compete, the longest decides.
var harmless = map[phrase.Phrase]string{
	"memory outside the heap": `
		memory.offHeap. executor.memoryOverhead executor.minMemoryOverhead executor.pyspark.memory driver.memoryOverhead driver.minMemoryOverhead`,
	"this part of real machines": `
		driver. executor. executorEnv. task.resource. task.maxDirectResultSize task.reaper. taskMetrics.
		memory. buffer. unsafe. storage. cleaner. diskStore. resources. decommission. dynamicAllocation. yarn. kubernetes. mesos.
		deploy. worker. master. standalone. dead.worker. submit. shutdown. app. python. pyspark. r. sparkr.
		sql.columnVector. sql.planner.pythonExecution. sql.maxConcurrentOutputFileWriters sql.parser.manageParserCaches sql.parser.parserDfa
		sql.execution.pyspark.udf. sql.execution.pyspark.python sql.execution.python.udf. sql.execution.interruptOnCancel
		sql.cartesianProductExec. sql.sortMergeJoinExec. sql.windowExec. sql.sessionWindow. sql.broadcastExchange. sql.shuffleExchange.
		sql.subquery.maxThreadThreshold sql.resultQueryStage. sql.filesourceTableRelationCacheSize sql.metadataCacheTTLSeconds`,
	"the network": `
		network. rpc. blockManager. block. port. reducer. maxRemoteBlockSizeFetchToMem shuffle. sql.broadcastTimeout
		sql.adaptive.fetchShuffleBlocksInBatch`,
	"security": `
		acls. admin. modify. user. authenticate ssl. kerberos. security. redaction. io.crypto. sql.redaction.`,
	"when and where tasks run": `
		speculation locality. scheduler. excludeOnFailure. blacklist. barrier. stage.ignoreDecommissionFetchFailure
		shuffle.reduceLocality. sql.sources.ignoreDataLocality`,
	"how caches, broadcasts and spills are encoded": `
		kryo serializer. rdd. broadcast. checkpoint.compress sql.inMemoryColumnarStorage. sql.inMemoryTableScanStatistics.
		io.compression.lzf. io.compression.snappy. io.compression.zstd.`,
	"Spark's web UI, logs and history": `
		ui. eventLog. history. log. logConf metrics. appStateStore. extraListeners io.warning. sql.ui. sql.event. sql.planChange
		sql.lightweightPlanChangeValidation sql.expressionTreeChangeLog. sql.nameResolutionLog. sql.dataframeCache. sql.adaptive.logLevel
		sql.queryExecutionListeners sql.error. sql.dataFrameQueryContext. sql.stackTracesInDataFrameContext sql.pyspark.jvmStacktrace.
		sql.pyspark.udf.profiler sql.pyspark.worker.logging. sql.debug.maxToStringFields sql.maxPlanStringLength`,
	"disks and remote storage": `
		local.dir file.transferTo files.fetchFailure. files.overwrite files.useFetchCache files.fetchTimeout fs.s3 fs.azure. fs.adl. fs.gs.
		fs.AbstractFileSystem. google.cloud. dfs.replication mapreduce.fileoutputcommitter.algorithm.version sql.artifact.
		sql.defaultUrlStreamHandlerFactory. sql.sources.useListFilesFileSystemList sql.truncateTable. sql.addPartitionInBatch.`,
	"Parquet's encoding": `
		sql.parquet.columnarReader sql.parquet.writeLegacyFormat sql.parquet.fieldId.write. sql.parquet.respectSummaryFiles parquet.enable.summary
		sql.parquet.datetimeRebase sql.parquet.int96Rebase sql.legacy.parquet.datetimeRebaseModeInRead`,
	"generated Java code": `
		sql.codegen.cache. sql.codegen.comments sql.codegen.log sql.codegen.fallback sql.codegen.methodSplitThreshold sql.codegen.useIdInClassName
		sql.codegen.splitConsumeFuncByOperator sql.codegen.broadcastCleanedSourceThreshold sql.codegen.aggregate.splitAggregateFunc.
		sql.execution.usePartitionEvaluator sql.optimizer.inSetSwitchThreshold`,
	// A program that uses one of these stops there as unsupported, whatever its settings.
	"pandas, Arrow or Java libraries": `
		jars archives connect. sql.connect. sql.maven. sql.execution.arrow. sql.execution.pandas. sql.execution.pythonUDTF.
		sql.legacy.execution.pandas. sql.pyspark.plotting. sql.session.localRelation sql.datetime.java8API. sql.python.`,
	"streaming": `streaming. sql.streaming. sql.adaptive.streaming. sql.pipelines.`,
	"Hive, ORC, Avro or JDBC": `
		hive. javax.jdo. sql.hive. sql.catalogImplementation sql.thrift sql.cli. sql.orc. sql.avro. sql.variant.
		sql.sources.v2. sql.sources.disabledJdbc sql.legacy.avro. sql.legacy.hive. sql.legacy.db2. sql.legacy.mssqlserver. sql.legacy.mysql.
		sql.legacy.oracle. sql.legacy.postgres.`,
	"vendors' additions to Spark": `databricks. delta. rapids. microsoft. synapse. emr. dataproc.`,
}
