package compose

import (
	"testing"
)

const stages = ".diagram-scene .stage"

func TestWordCountByClicks(t *testing.T) {
	u := onEmptyCanvas(t, false)
	u.Screenshot("sources")
	u.add("Text")
	u.open("flatMap")
	u.WaitFor(".form-preview >> 16 records in 3 partitions")
	u.Screenshot("form")
	u.submit()
	u.add("map")
	u.wantCount(stages, 1)
	u.add("reduceByKey", "numPartitions: 2")
	u.wantCount(stages, 2)
	u.add("collect")
	u.Screenshot("word-count")
	u.wantProgram(``)
}

func TestThreeStagesByClicks(t *testing.T) {
	u := onEmptyCanvas(t, false)
	u.add("Typed records")
	u.add("groupByKey", "numPartitions: 3")
	u.addSource("Typed records", "numSlices: 2")
	u.add("map")
	u.addSource("Typed records", "numSlices: 2")
	u.add("union")
	u.Screenshot("three-1")
	u.Click(node("groupByKey"))
	u.add("join")
	u.wantCount(stages, 3)
	u.add("collect")
	u.Screenshot("three-2")
	u.wantProgram(``)
}

func TestCoPartitionedJoin(t *testing.T) {
	byMouseAndByKeyboard(t, func(u user) {
		for range 2 {
			u.addSource("Typed records")
			u.add("partitionBy", "numPartitions: 3")
		}
		u.open("join")
		u.WaitFor(".form-preview .sample")
		u.Screenshot("join-form")
		u.submit()
		u.add("count")
		u.Screenshot("co-partitioned")
		u.wantCount(stages, 3)
		u.wantProgram(``)
	})
}

func TestSkewedDataFrameJoin(t *testing.T) {
	byMouseAndByKeyboard(t, func(u user) {
		u.add("Generated rows", "skew: 80")
		u.addSource("Typed rows")
		u.open("join")
		u.WaitFor(".form-preview .sample")
		u.Screenshot("frame-join-form")
		u.press("summary >> AQE settings")
		for _, setting := range []string{
			"shuffle.partitions: 5", "adaptive.advisoryPartitionSizeInBytes: 4kb", "autoBroadcastJoinThreshold: -1",
			"adaptive.skewJoin.skewedPartitionThresholdInBytes: 4kb",
		} {
			u.pick("spark.sql." + setting)
		}
		u.Screenshot("frame-settings")
		u.submit()
		u.add("collect")
		u.Screenshot("skewed-join")
		u.wantProgram(``)
	})
}
