package engine

import (
	"errors"
	"strings"
	"testing"

	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

func runUnder(t *testing.T, settings map[string]string, program string) (output string, failure *trace.Failure) {
	t.Helper()
	w := workspace.Workspace{Program: program, Runtime: workspace.PySpark, Conf: settings}
	failure, _ = errors.AsType[*trace.Failure](Run(t.Context(), w, trace.Focus{}, func(event trace.Event) {
		if printed, ok := event.(trace.Printed); ok {
			output += printed.Text
		}
	}))
	return output, failure
}

func TestASettingThatDoesNotWorkStopsTheRunAtWhatItGoverns(t *testing.T) {
	const (
		count  = "spark.range(9).filter('id > 3').collect()"
		joined = "spark.range(9).join(spark.range(5), 'id')"
	)
	for setting, lines := range map[string][2]string{
		"spark.io.compression.codec=zstd":                          {count, "spark.range(9).repartition(2).collect()"},
		"spark.sql.retainGroupColumns=false":                       {"sc.range(9).count()", "spark.range(9)"},
		"spark.sql.crossJoin.enabled=false":                        {joined + ".collect()", "spark.range(2).join(spark.range(2)).collect()"},
		"spark.sql.optimizer.windowGroupLimitThreshold=-1":         {count, "spark.range(9).selectExpr('rank() over (order by id)').collect()"},
		"spark.sql.legacy.allowHashOnMapType=true":                 {count, "spark.sql('select hash(map(1, 2))')"},
		"spark.sql.execution.pythonUDF.arrow.enabled=true":         {"spark.udf.register('f', str)", "spark.range(2).selectExpr('f(id)').collect()"},
		"spark.sql.files.ignoreCorruptFiles=true":                  {"spark.range(2).write.json('out')", "spark.read.json('out')"},
		"spark.sql.statistics.histogram.enabled=true":              {"spark.range(2).write.saveAsTable('t')", "spark.sql('analyze table t compute statistics')"},
		"spark.sql.pyspark.inferNestedDictAsStruct.enabled=true":   {count, "spark.createDataFrame([({'a': 1},)])"},
		"spark.hadoop.textinputformat.record.delimiter=;":          {"sc.range(9).count()", "sc.textFile('any')"},
		"spark.rdd.limit.scaleUpFactor=2":                          {"sc.range(9).count()", "sc.range(9).take(1)"},
		"spark.executorEnv.PYTHONHASHSEED=1":                       {"numbers = sc.range(9)", "numbers.count()"},
		"spark.driver.extraJavaOptions=-Duser.timezone=Asia/Tokyo": {"sc.range(9).count()", "spark.sql('select now()')"},
		"spark.serializer=com.example.Serializer":                  {"numbers = sc.range(9)", "numbers.count()"},
		"spark.sql.cbo.joinReorder.dp.star.filter=true": {
			"spark.conf.set('spark.sql.cbo.enabled', True); " + joined + ".collect()", joined + ".join(spark.range(3), 'id').collect()",
		},
		"spark.sql.optimizer.decorrelateInnerQuery.enabled=false": {
			joined + ".collect()", "spark.sql('select (select max(id) from range(3) b where b.id = a.id) from range(9) a').collect()",
		},
		"spark.sql.optimizer.excludedRules=org.apache.spark.sql.catalyst.optimizer.NullPropagation": {"sc.range(9).count()", count},
	} {
		key, value, _ := strings.Cut(setting, "=")
		_, failure := runUnder(t, map[string]string{key: value}, lines[0]+"\n"+lines[1])
		if failure == nil || failure.Kind != trace.Unsupported || failure.Span.Line != 2 || !strings.Contains(failure.Message, key) {
			t.Errorf("%s: got %v, want it named as unsupported at line 2", setting, failure)
		}
	}
}

func TestTheProgramMayChangeTheWorkspacesSettings(t *testing.T) {
	output, failure := runUnder(t, map[string]string{"spark.default.parallelism": "3", "spark.sql.shuffle.partitions": "5"}, `
print(sc.defaultParallelism, spark.conf.get("spark.sql.shuffle.partitions"))
spark.conf.set("spark.sql.shuffle.partitions", 7)
print(spark.conf.get("spark.sql.shuffle.partitions"))`)
	if output != "3 5\n7\n" || failure != nil {
		t.Errorf("got %q, %v", output, failure)
	}
}

func TestABadSettingInTheWorkspaceIsAnError(t *testing.T) {
	if output, failure := runUnder(t, map[string]string{"spark.sql.shuffle.partitions": "many"}, "print(1)"); output != "" || failure == nil {
		t.Errorf("got %q, %v", output, failure)
	}
}

func TestANewSessionKeepsOnlyTheSettingsOfTheFirstStart(t *testing.T) {
	output, failure := runUnder(t, nil, `from pyspark.sql import SparkSession
first = SparkSession.builder.config("spark.sql.cbo.enabled", True).getOrCreate()
first.conf.set("spark.sql.shuffle.partitions", 7)
first.stop()
second = SparkSession.builder.getOrCreate()
print(second.conf.get("spark.sql.cbo.enabled"), second.conf.get("spark.sql.shuffle.partitions"))`)
	if output != "true 200\n" || failure != nil {
		t.Errorf("got %q, %v", output, failure)
	}
}

func TestASecondSparkContextNumbersItsRDDsFromZero(t *testing.T) {
	output, failure := runUnder(t, nil, `from pyspark import SparkContext
for _ in range(2):
    sc = SparkContext("local[2]")
    counts = sc.parallelize([(1, 2)]).reduceByKey(max)
    print(counts.collect(), counts.id(), counts.toDebugString().decode())
    sc.stop()
    print("stopped")`)
	lives := strings.Split(output, "stopped\n")
	if failure != nil || len(lives) != 3 || lives[0] != lives[1] || !strings.Contains(lives[1], "ParallelCollectionRDD[0]") {
		t.Errorf("got %v after\n%s\nwant the same ids twice", failure, output)
	}
}
