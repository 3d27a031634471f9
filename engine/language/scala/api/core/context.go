package core

import (
	"cmp"
	"fmt"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/rdd"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/value"
)

// ContextClass is SparkContext, which cannot be serialized.
var ContextClass = scala.NewClass("org.apache.spark.SparkContext")

// Context is every run's SparkContext. What it holds is in the session.
var Context value.Value = scala.Header{Of: ContextClass}

func onContext(declaration string, run func(c call) value.Value) {
	ContextClass.Def(declaration, func(c scala.Call) value.Value { return run(callOf(c)) })
}

func doing(do func(c call)) func(call) value.Value {
	return func(c call) value.Value {
		do(c)
		return scala.Unit
	}
}

func source(declaration string, run func(c call) any) {
	onContext(declaration, func(c call) value.Value { return c.traced(operators.SparkContext, run) })
}

func init() {
	defineStarting()
	defineSources()
	defineTaskContext(taskContextClass)
	onContext("version: String", func(call) value.Value { return session.Version })
	onContext("master: String", func(c call) value.Value { return c.Master() })
	onContext("appName: String", func(c call) value.Value { return c.AppName() })
	onContext("deployMode: String", func(call) value.Value { return "client" })
	onContext("applicationId: String", func(call) value.Value { return fmt.Sprint("local-", value.ClockStart.UnixMilli()) })
	onContext("uiWebUrl: Option[String]", func(c call) value.Value { return scala.Some(c.WebPage()) })
	onContext("defaultParallelism: Int", func(c call) value.Value { return int64(c.Context().Settings.DefaultParallelism) })
	onContext("defaultMinPartitions: Int", func(c call) value.Value { return int64(c.DefaultMinPartitions()) })
	onContext("getConf: SparkConf", func(c call) value.Value { return settingsOf(c.Session) })
	onContext("stop(): Unit", doing(func(c call) { c.Stop() }))
	onContext("setLogLevel(logLevel: String): Unit", doing(func(c call) { c.SetLogLevel(c.Str(0)) }))
	onContext("setCheckpointDir(directory: String): Unit", doing(func(c call) { c.CheckpointDir = c.Str(0) }))
	onContext("setLocalProperty(key: String, value: String): Unit", doing(func(c call) { c.SetProperty(c.Str(0), c.Args[1]) }))
	onContext("setJobDescription(value: String): Unit", doing(func(c call) { c.SetProperty(session.JobDescription, c.Args[0]) }))
	onContext("setJobGroup(groupId: String, description: String, interruptOnCancel: Boolean = false): Unit", doing(func(c call) {
		c.SetJobGroup(c.Str(0), c.Args[1], c.Bool(2))
	}))
	onContext("clearJobGroup(): Unit", doing(func(c call) { clear(c.Properties) }))
	onContext("getLocalProperty(key: String): String", func(c call) value.Value { return c.Property(c.Str(0)) })
	ContextClass.Lacks("addFile", "addJar", "objectFile", "sequenceFile", "hadoopFile", "binaryFiles", "runJob", "statusTracker", "addSparkListener", "hadoopConfiguration", "getPersistentRDDs")
}

func defineStarting() {
	start := func(plain scala.Call) value.Value {
		c := callOf(plain)
		if c.Started() && c.Name() == "getOrCreate" {
			return Context
		} else if c.Started() {
			panic(value.Errorf("SparkException", "Only one SparkContext should be running in this JVM").
				WithHint("Use SparkContext.getOrCreate(), or stop the first one before this line."))
		}
		if i := c.Position("conf"); c.Given(i) {
			for _, setting := range Settings(c.Args[i]) {
				c.Configure(setting.Key, setting.Value)
			}
		}
		if c.Position("master") >= 0 {
			c.Configure("spark.master", c.Str(0))
			c.Configure("spark.app.name", c.Str(1))
		}
		c.Start()
		return Context
	}
	ContextClass.Def("this(conf: SparkConf = ())", start)
	ContextClass.Def("this(master: String, appName: String, conf: SparkConf = ())", start)
	ContextClass.Def("this(master: String, appName: String, sparkHome: String, jars: _ = ())", start)
	ContextClass.Companion().Def("getOrCreate(conf: SparkConf = ()): SparkContext", start)
	Shell.Val("sparkContext: SparkContext", Context)
}

// Shell holds what spark-shell predefines.
var Shell = scala.NewObject("org.apache.spark.repl.Main")

func defineSources() {
	source("parallelize, makeRDD[T](seq: Seq[T], numSlices: Int = ()): RDD[T]", func(c call) any {
		var made session.RDD
		if numbers, ok := c.Args[0].(*scala.Range); ok {
			made = c.ParallelizeRange(rdd.Collection{Len: numbers.Len(), At: numbers.At}, c.partitions("numSlices"))
		} else {
			made = c.Parallelize(c.Items(0), c.partitions("numSlices"))
		}
		return New(c.Driver, made.(*rdd.RDD), c.Result.Arg(0).Or(c.ArgType(0).Element()))
	})
	source("range(start: Long, end: Long, step: Long = 1, numSlices: Int = ()): RDD[Long]", func(c call) any {
		numbers := &scala.Range{Start: c.Long(0), End: c.Long(1), Step: c.Long(2), Of: scala.LongClass}
		if numbers.Step == 0 {
			panic(value.Errorf("IllegalArgumentException", "requirement failed: step cannot be 0"))
		}
		count := cmp.Or(c.partitions("numSlices"), c.Context().Settings.DefaultParallelism)
		indexes := c.ParallelizeRange(rdd.Collection{Len: count, At: func(i int) value.Value { return int64(i) }}, count).(*rdd.RDD)
		return indexes.MapPartitions("mapPartitionsWithIndex", rdd.Builtin(func(partition int, _ rdd.Records) rdd.Records {
			return rdd.Collection{Len: numbers.Len(), At: numbers.At}.Slice(count, partition)
		}), false)
	})
	input := func(c call) (rdd.Input, int) {
		return c.ReadText(c.Str(0), c.Name()), cmp.Or(c.partitions("minPartitions"), c.DefaultMinPartitions())
	}
	source("textFile(path: String, minPartitions: Int = ()): RDD[String]", func(c call) any { return c.TextFile(input(c)) })
	source("wholeTextFiles(path: String, minPartitions: Int = ()): RDD[(String, String)]", func(c call) any { return c.WholeTextFiles(input(c)) })
	source("emptyRDD[T]: RDD[T]", func(c call) any { return c.EmptyRDD() })
	union := func(c call) any { return c.Context().Union(c.inputs()...) }
	source("union[T](rdds: Seq[RDD[T]]): RDD[T]", union)
	source("union[T](first: RDD[T], rest: RDD[T]*): RDD[T]", union)
}

type taskContext struct {
	scala.Header
	rdd.Task
}

var taskContextClass = scala.NewClass("org.apache.spark.TaskContext", scala.Serializable)

func defineTaskContext(class *scala.Class) {
	class.Companion().Def("get(): TaskContext", func(c scala.Call) value.Value {
		if task := callOf(c).RunningTask(); task != nil {
			return taskContext{scala.Header{Of: class}, task}
		}
		return nil
	})
	class.Companion().Def("getPartitionId(): Int", func(c scala.Call) value.Value {
		if task := callOf(c).RunningTask(); task != nil {
			return int64(task.Partition())
		}
		return int64(0)
	})
	for name, read := range map[string]func(rdd.Task) int{"partitionId": rdd.Task.Partition, "stageId": rdd.Task.Stage, "attemptNumber": rdd.Task.Attempt} {
		scala.Def(class, name+"(): Int", func(t taskContext, _ scala.Call) value.Value { return int64(read(t.Task)) })
	}
}
