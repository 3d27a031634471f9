package conf

import (
	"slices"
	"strings"
	"sync"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// Feature is something that a run can reach: one of those below, a call of the
// API such as "textFile", an operator of a plan such as "Window", or an SQL function.
type Feature string

const (
	Jobs               Feature = "jobs"
	DataFrames         Feature = "DataFrames"
	CompressedShuffles Feature = "compressed-shuffles"
	ShuffledRows       Feature = "shuffles"
	AdaptivePlans      Feature = "adaptive-plans"
	Joins              Feature = "joins"
	// JoinOrder is reached by three or more joined inputs, when estimates count rows.
	JoinOrder     Feature = "join-ordering"
	CrossJoins    Feature = "cross-joins"
	Subqueries    Feature = "subqueries"
	ReadingFiles  Feature = "file-readers"
	WritingFiles  Feature = "file-writers"
	Tables        Feature = "tables"
	TableAnalysis Feature = "table-statistics"
)

// governed narrows down what the keys that do not work here can change. Its words are
// read as those of [harmless] are. Any other key of Spark's governs all DataFrames, or all jobs.
var governed = map[string]string{
	"jobs": `
		executor.allowSparkContext executorEnv.PYTHONHASHSEED driver.userClassPathFirst python.daemon.module python.worker.module
		shuffle.manager shuffle.sort.io. shuffle.spill.maxSizeInBytesForSpillThreshold`,
	"DataFrames":          `sql.catalog.`,
	"compressed-shuffles": `io.compression.codec io.compression.lz4.`,
	"shuffles":            `io.encryption. shuffle.accurateBlockSkewedFactor shuffle.sort.useRadixSort sql.shuffle.orderIndependentChecksum. sql.shuffleDependency. sql.classic.`,
	"adaptive-plans":      `sql.adaptive.customCostEvaluatorClass sql.adaptive.optimizer.`,
	"joins": `
		sql.codegen.join. sql.execution.broadcastHashJoin. sql.optimizer.runtime.
		sql.optimizer.replaceExceptWithFilter sql.optimizeNullAwareAntiJoin sql.selfJoinAutoResolveAmbiguity`,
	"join-ordering": `sql.cbo.joinReorder.dp.star sql.cbo.star`,
	"cross-joins":   `sql.crossJoin.`,
	"subqueries": `
		sql.execution.reuseSubquery sql.optimizer.decorrelate sql.optimizer.optimizeOneRowRelationSubquery sql.optimizer.scalarSubquery
		sql.optimizer.pullHintsIntoSubqueries sql.optimizer.optimizeUncorrelatedIn sql.optimizer.wrapExists`,
	"HashAggregate ObjectHashAggregate SortAggregate": `
		sql.codegen.aggregate. sql.execution.replaceHashWithSortAgg sql.execution.useObjectHashAggregateExec sql.objectHashAggregate.`,
	"Sort":                  `sql.execution.removeRedundantSorts sql.sort.`,
	"TakeOrderedAndProject": `sql.execution.topKSortFallbackThreshold`,
	"Window":                `sql.optimizer.windowGroupLimitThreshold`,
	"BatchEvalPython":       `sql.execution.pythonUDF. sql.legacy.execution.pythonUDF. sql.optimizer.avoidCollapseUDF`,
	"InMemoryTableScan":     `sql.cache. sql.defaultCacheStorageLevel`,
	"createDataFrame toDF":  `sql.pyspark.inferNestedDictAsStruct. sql.pyspark.legacy.`,
	"take first isEmpty":    `rdd.limit.`,
	"explain":               `sql.extendedExplainProviders`,
	"sql":                   `sql.allowNamedFunctionArguments sql.cte sql.legacy.cte sql.operatorPipe sql.runSQLOnFiles sql.scripting. sql.legacy.setops`,
	"file-readers": `
		sql.files.ignore sql.sources.parallelPartitionDiscovery. sql.sources.validatePartitionColumns sql.sources.useV1SourceList
		sql.csv. sql.json. sql.parquet. sql.legacy.csv. sql.legacy.json. sql.legacy.parquet. sql.optimizer.metadataOnly`,
	"file-writers": `
		sql.sources.commitProtocolClass sql.sources.outputCommitterClass sql.parquet.output. sql.optimizer.plannedWrite.
		sql.legacy.allowEmptySchemaWrite sql.legacy.nullValueWrittenAsQuotedEmptyStringCsv`,
	"file-readers file-writers textFile wholeTextFiles saveAsTextFile": `
		mapred. mapreduce. fs. dfs. io.compression.codecs parquet. textinputformat. validateOutputSpecs hadoopRDD. files.`,
	"tables":           `sql.statistics.fallBackToHdfs sql.statistics.size. sql.defaultColumn. sql.legacy.createHiveTableByDefault sql.legacy.allowNonEmptyLocationInCTAS`,
	"table-statistics": `sql.statistics.`,

	"array_insert":  `sql.legacy.negativeIndexInArrayInsert`,
	"array_sort":    `sql.legacy.allowNullComparisonResultInArraySort`,
	"base64":        `sql.chunkBase64String.`,
	"concat":        `sql.function.concatBinaryAsString`,
	"decode encode": `sql.legacy.codingErrorAction`,
	"elt":           `sql.function.eltOutputAsString`,
	"hash xxhash64": `sql.legacy.allowHashOnMapType`,
	"lpad rpad":     `sql.legacy.lpadRpadAlwaysReturnString`,
	"split":         `sql.legacy.truncateForEmptyRegexSplit`,
}

// Reach stops the run if a setting that does not work here governs one of the features.
func (c *Conf) Reach(features ...Feature) {
	first, reached := "", Feature("")
	for name, given := range c.given {
		for _, feature := range given.governs {
			if slices.Contains(features, feature) && (first == "" || name < first) {
				first, reached = name, feature
			}
		}
	}
	if first == "" {
		return
	}
	next := phrase.Say("Leave the setting out")
	if usual := sparkKeys()[first].fallback; usual != "" {
		next = phrase.Say("Leave the setting at its default, {{.value}}", "value", usual)
	}
	panic(value.Unsupported("Shufflescope does not support the setting {{.first}} = {{.text}}, which governs {{.reached}}", "first", first, "text", c.given[first].text, "reached", strings.ReplaceAll(string(reached), "-", " ")).
		WithHint("{{.next}}, or run the program on real Spark.", "next", next))
}

// effect is what the keys with some beginning do: they govern features, or are about a harmless subject.
type effect struct {
	governs []Feature
	subject phrase.Phrase
}

var effects = sync.OnceValue(func() map[string]effect {
	byStart := map[string]effect{}
	for subject, starts := range harmless {
		for start := range strings.FieldsSeq(starts) {
			byStart[start] = effect{subject: subject}
		}
	}
	for features, starts := range governed {
		governs := value.Mapped(strings.Fields(features), func(name string) Feature { return Feature(name) })
		for start := range strings.FieldsSeq(starts) {
			byStart[start] = effect{governs: governs}
		}
	}
	return byStart
})

func listedEffect(name string) (found effect, ok bool) {
	name = strings.TrimPrefix(strings.TrimPrefix(name, "spark."), "hadoop.")
	for end := len(name); end > 0 && !ok; end-- {
		found, ok = effects()[name[:end]]
	}
	return found, ok
}

// openFamilies begin the keys that Spark passes on, to Hadoop or to a catalog, without declaring them.
var openFamilies = []string{"spark.hadoop.", "spark.sql.catalog.", "spark.executorEnv.", "mapred.", "mapreduce.", "parquet.", "fs.", "hive."}

func isPassedOn(name string) bool {
	return slices.ContainsFunc(openFamilies, func(start string) bool { return strings.HasPrefix(name, start) })
}

// effectOf sorts a setting that nothing here reads.
func effectOf(name, text string) (governs []Feature, warning string) {
	listed, isListed := listedEffect(name)
	declared := sparkKeys()[name].scope != ""
	passedOn := isPassedOn(name)
	if !declared && !passedOn {
		if meant := intended(name); meant != "" {
			return nil, phrase.Say("{{.key}} is no key of Spark's, so it has no effect. Did you mean {{.meant}}?", "key", name, "meant", meant)
		}
	}
	switch {
	case strings.HasSuffix(name, "extraJavaOptions") && setsAnotherZone(text):
		return []Feature{DataFrames}, ""
	case name == "spark.executorEnv.PYTHONHASHSEED" && text == "0":
		return nil, ""
	case !declared && !passedOn && !strings.HasPrefix(name, "spark."):
		return nil, "" // A value of the program's own.
	case listed.subject != "":
		return nil, phrase.Say("{{.key}} has no effect here: Shufflescope does not model {{.subject}}.", "key", name, "subject", listed.subject)
	case isListed && (declared || passedOn):
		return listed.governs, ""
	case IsSQLKey(name):
		return []Feature{DataFrames}, ""
	case declared:
		return []Feature{Jobs}, ""
	}
	return nil, phrase.Say("{{.key}} is no key of Spark's, so it has no effect.", "key", name)
}

// setsAnotherZone reports whether a JVM's options move it, and so the session, out of UTC.
func setsAnotherZone(options string) bool {
	_, rest, found := strings.Cut(options, "-Duser.timezone=")
	zone, _, _ := strings.Cut(rest, " ")
	return found && !slices.Contains([]string{"UTC", "GMT", "Etc/UTC"}, zone)
}
