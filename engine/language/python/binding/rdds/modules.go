package rdds

import (
	"shufflescope/engine/session"
	"shufflescope/engine/value"
)

// Exports lists, by module, the names that this package gives to pyspark.
func Exports() map[string]map[string]value.Value {
	return map[string]map[string]value.Value{
		"pyspark": {
			"SparkContext": contextClass, "SparkConf": sparkConfClass, "RDD": rddClass, "StorageLevel": storageLevelClass,
			"Broadcast": broadcastClass, "Accumulator": accumulatorClass, "AccumulatorParam": accumulatorParamClass,
			"TaskContext": taskContextClass, "__version__": session.Version,
		},
		"pyspark.resource": {
			"TaskResourceRequests": taskRequestsClass, "ExecutorResourceRequests": executorRequestsClass, "ResourceProfileBuilder": profileBuilderClass,
			"ResourceProfile": profileClass, "TaskResourceRequest": taskRequestClass, "ResourceInformation": resourceClass,
		},
		"pyspark.context":        {"SparkContext": contextClass},
		"pyspark.taskcontext":    {"TaskContext": taskContextClass},
		"pyspark.conf":           {"SparkConf": sparkConfClass},
		"pyspark.rdd":            {"RDD": rddClass, "PipelinedRDD": pipelinedClass, "portable_hash": portableHash},
		"pyspark.storagelevel":   {"StorageLevel": storageLevelClass},
		"pyspark.broadcast":      {"Broadcast": broadcastClass},
		"pyspark.accumulators":   {"Accumulator": accumulatorClass, "AccumulatorParam": accumulatorParamClass},
		"pyspark.resultiterable": {"ResultIterable": groupClass},
		"pyspark.statcounter":    {"StatCounter": statCounterClass},
	}
}
