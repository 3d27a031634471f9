package rdds

import (
	"cmp"

	"shufflescope/engine/language/python"
	"shufflescope/engine/rdd"
	"shufflescope/engine/session"
	"shufflescope/engine/value"
)

// sources are the SparkContext's methods that return an RDD.
var sources = methods[*sparkContext]{
	"parallelize": func(sc *sparkContext, a arguments) any { return sc.parallelize(a.Arg("c"), a) },
	"range": func(sc *sparkContext, a arguments) any {
		start, end := a.Arg("start"), a.Arg("end")
		if !a.given("end") {
			start, end = int64(0), start
		}
		return sc.parallelize(a.In.Call(a.In.Builtin("range"), start, end, a.Arg("step")), a)
	},
	"textFile":       func(sc *sparkContext, a arguments) any { return sc.driver.TextFile(sc.input(a, "name")) },
	"wholeTextFiles": func(sc *sparkContext, a arguments) any { return sc.driver.WholeTextFiles(sc.input(a, "path")) },
	"emptyRDD":       func(sc *sparkContext, _ arguments) any { return sc.driver.EmptyRDD() },
	"union":          func(sc *sparkContext, a arguments) any { return sc.driver.Union(others[session.RDD](a, a.Arg("rdds"))) },
}

func (sc *sparkContext) parallelize(data value.Value, a arguments) any {
	partitions := a.partitions("numSlices")
	if numbers, ok := data.(python.Range); ok {
		var boxer value.Boxer
		lazy := rdd.Collection{Len: int(numbers.Len()), At: func(position int) value.Value { return boxer.Int(numbers.At(int64(position))) }}
		return sc.driver.ParallelizeRange(lazy, partitions)
	}
	return sc.driver.Parallelize(a.In.Items(data), partitions)
}

// input lists and reads the files that a path names.
func (sc *sparkContext) input(a arguments, parameter string) (input rdd.Input, minPartitions int) {
	asBytes, path := !a.flag("use_unicode"), a.text(parameter)
	minPartitions = cmp.Or(a.partitions("minPartitions"), sc.driver.DefaultMinPartitions())
	input = sc.driver.ReadText(path, a.operator)
	input.AsBytes = asBytes
	return input, minPartitions
}
