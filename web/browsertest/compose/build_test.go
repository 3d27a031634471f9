package compose

import (
	"fmt"
	"testing"
)

const (
	stages   = ".diagram-scene .stage"
	shuffles = ".diagram-scene .link.shuffle"
)

// records are the chips in a partition.
func records(rdd, partition int) string {
	return fmt.Sprintf(`.diagram-scene [data-id="r%dp%d"] .chip text`, rdd, partition)
}

func TestWordCountByClicks(t *testing.T) {
	u := onEmptyCanvas(t, false)
	u.add("Text")
	u.open("flatMap")
	u.WaitFor(".form-preview >> 16 records in 3 partitions")
	u.Screenshot("form")
	u.CheckAccessibility()
	u.submit()
	u.add("map")
	u.wantCount(stages, 1)
	u.add("reduceByKey", "numPartitions: 4")
	u.wantCount(stages, 2)
	u.add("collect")
	u.wantProgram(`data = sc.parallelize(["to be or not to be", "that is the question", "to see or not to see"], 3)
flattened = data.flatMap(lambda s: s.split())
mapped = flattened.map(lambda s: (s, 1))
reduced = mapped.reduceByKey(lambda a, b: a + b, 4)
print(reduced.collect())
`)
	u.Screenshot("word-count")
	u.Click(".watch")
	u.WaitFor(`.caption[data-step="job/0"]`)
	u.CheckEveryStep(14)
	u.ToEnd()
	// Modulo 4, String.hashCode is 1 for "the", 2 for "is" and "question", and 3 for the other words.
	u.wantTexts(records(3, 0))
	u.wantTexts(records(3, 1), "('the', 1)")
	u.wantCount(records(3, 2), 2)
	u.WaitFor(records(3, 3) + " >> ('to', 4)")
	u.wantTexts(records(1, 1), "'that'", "'is'", "'the'", "'question'")
}

func TestThreeStagesByClicks(t *testing.T) {
	u := onEmptyCanvas(t, false)
	u.add("Typed records")
	u.add("groupByKey", "numPartitions: 3")
	u.addSource("Typed records", "numSlices: 2")
	u.add("map")
	u.addSource("Typed records", "numSlices: 2")
	u.open("union")
	u.Click(".swap")
	u.WaitFor("legend >> Combine mapped with")
	u.submit()
	u.choose("groupByKey")
	u.add("join")
	u.wantCount(stages, 3)
	u.wantCount(shuffles, 2)
	u.add("collect")
	u.wantProgram(`data = sc.parallelize([("a", 1), ("b", 2), ("c", 3), ("a", 4), ("d", 5), ("b", 6)], 3)
grouped = data.groupByKey(3)
data2 = sc.parallelize([("a", 10), ("b", 20), ("c", 30), ("f", 35)], 2)
mapped = data2.map(lambda kv: (kv[0], kv[1] + 1))
data3 = sc.parallelize([("d", 40), ("e", 50), ("a", 60)], 2)
both = mapped.union(data3)
joined = grouped.join(both)
print(joined.collect())
`)
	u.Click(".watch")
	u.CheckEveryStep(14)
	u.ToEnd()
	u.wantTexts(records(1, 1), "('d', [5])", "('a', [1, 4])")
	u.wantTexts(records(5, 1), "('c', 31)", "('f', 36)")
	u.wantTexts(records(8, 0), "('c', ([3], 31))")
}

func TestCoPartitionedJoin(t *testing.T) {
	byMouseAndByKeyboard(t, func(u user) {
		for range 2 {
			u.addSource("Typed records")
			u.add("partitionBy", "numPartitions: 3")
		}
		u.add("join")
		u.add("count")
		u.wantProgram(`data = sc.parallelize([("a", 1), ("b", 2), ("c", 3), ("a", 4), ("d", 5), ("b", 6)], 3)
placed = data.partitionBy(3)
data2 = sc.parallelize([("a", 10), ("b", 20), ("c", 30), ("f", 35)], 3)
placed2 = data2.partitionBy(3)
joined = placed2.join(placed)
print(joined.count())
`)
		u.wantCount(shuffles, 2)
		u.wantTexts(".output", "5\n")
	})
}

func TestSkewedDataFrameJoin(t *testing.T) {
	byMouseAndByKeyboard(t, func(u user) {
		u.add("Generated rows", "skew: 80")
		u.addSource("Typed rows")
		u.open("join")
		u.press("summary >> AQE settings")
		u.pick("spark.sql.shuffle.partitions: 5", "spark.sql.autoBroadcastJoinThreshold: -1",
			"spark.sql.adaptive.advisoryPartitionSizeInBytes: 4kb", "spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes: 4kb")
		u.submit()
		u.add("collect")
		u.wantProgram(`spark.conf.set("spark.sql.shuffle.partitions", 5)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.conf.set("spark.sql.adaptive.advisoryPartitionSizeInBytes", "4kb")
spark.conf.set("spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes", "4kb")
frame = spark.createDataFrame([(0 if i * 37 % 101 < 80 else i % 20, i) for i in range(1200)], ["key", "value"])
frame2 = spark.createDataFrame([(0, "Ada"), (1, "Bo"), (2, "Cy"), (3, "Di")], ["key", "name"])
joined = frame2.join(frame, "key", "inner")
print(joined.collect())
`)
		u.press(".watch")
		u.ToEnd()
		u.Click("button >> More detail")
		u.WaitFor(".diagram-scene text >> coalesced and skewed")
		u.Screenshot("skewed-join")
	})
}
