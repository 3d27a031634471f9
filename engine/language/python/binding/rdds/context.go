package rdds

import (
	"fmt"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/value"
)

var contextClass = python.NewClass("pyspark.core.context.SparkContext")

// sparkContext is `sc`. The predefined one starts with its first use, so a program is free to make its own.
type sparkContext struct {
	python.Header
	driver       *driver.Driver
	accumulators int
}

// Context returns the run's SparkContext.
func Context(d *driver.Driver) value.Value {
	return driver.Local(d, contextClass, func() *sparkContext {
		return &sparkContext{Header: python.Header{Type: contextClass}, driver: d}
	})
}

var contextMethods = methods[*sparkContext]{
	"broadcast":   newBroadcast,
	"accumulator": newAccumulator,
	"getConf":     func(sc *sparkContext, _ arguments) any { return settingsOf(sc.driver) },
	"version":     func(*sparkContext, arguments) any { return session.Version },
	"master":      func(sc *sparkContext, _ arguments) any { return sc.driver.Master() },
	"appName":     func(sc *sparkContext, _ arguments) any { return sc.driver.AppName() },
	"defaultParallelism": func(sc *sparkContext, _ arguments) any {
		return int64(sc.driver.Context().Settings.DefaultParallelism)
	},
	"defaultMinPartitions": func(sc *sparkContext, _ arguments) any { return int64(sc.driver.DefaultMinPartitions()) },
	"setCheckpointDir":     python.Procedure(func(sc *sparkContext, a arguments) { sc.driver.CheckpointDir = a.text("dirName") }),
	"setLogLevel":          python.Procedure(func(sc *sparkContext, a arguments) { sc.driver.SetLogLevel(a.text("logLevel")) }),
	"setJobDescription":    python.Procedure(func(sc *sparkContext, a arguments) { sc.driver.SetProperty(session.JobDescription, a.Arg("value")) }),
	"setJobGroup": python.Procedure(func(sc *sparkContext, a arguments) {
		sc.driver.SetJobGroup(a.text("groupId"), a.Arg("description"), a.flag("interruptOnCancel"))
	}),
	"setLocalProperty": python.Procedure(func(sc *sparkContext, a arguments) { sc.driver.SetProperty(a.text("key"), a.Arg("value")) }),
	"getLocalProperty": func(sc *sparkContext, a arguments) any { return sc.driver.Property(a.text("key")) },
	"uiWebUrl":         func(sc *sparkContext, _ arguments) any { return sc.driver.WebPage() },
	"applicationId":    func(*sparkContext, arguments) any { return fmt.Sprint("local-", value.ClockStart.UnixMilli()) },
	"stop":             python.Procedure(func(sc *sparkContext, _ arguments) { sc.driver.Stop() }),
}

func init() {
	bindAll(contextClass, operators.SparkContext, func(operator operators.Operator, a arguments) value.Value {
		sc := a.Self.(*sparkContext)
		if source, ok := sources[operator.Name]; ok {
			return a.traced(operator, func() value.Value { return newHandle(sc.driver, source(sc, a)) })
		}
		return contextMethods[operator.Name](sc, a)
	})
	contextClass.Constructor("master=None, appName=None, sparkHome=None, pyFiles=None, environment=None, batchSize=None, serializer=None, conf=None", newContext)
	contextClass.Static("getOrCreate", "conf=None", func(c python.Call) value.Value {
		d := driver.Of(c.In)
		if d.Started() && c.Given(0) {
			d.Warn("A SparkContext is already running, so getOrCreate does not apply these settings.")
		} else {
			applySettings(d, c.Args[0])
		}
		d.Start()
		return Context(d)
	})
	contextClass.Method("__enter__", "", func(c python.Call) value.Value { return c.Self })
	contextClass.Method("__exit__", "type, value, trace", func(c python.Call) value.Value { return c.In.CallMethod(c.Self, "stop") })
	contextClass.Property("_conf", forwardTo("getConf"))
	contextClass.Property("pythonVer", func(python.Call) value.Value { return "3.12" })
	contextClass.Lacks("addFile", "addPyFile", "addArchive", "binaryFiles", "binaryRecords", "pickleFile", "sequenceFile", "hadoopFile",
		"hadoopRDD", "newAPIHadoopFile", "newAPIHadoopRDD", "runJob", "statusTracker", "cancelJobGroup", "cancelAllJobs",
		"setSystemProperty", "startTime", "sparkUser", "getCheckpointDir",
		"getSystemProperty", "listFiles", "listArchives", "resources", "setInterruptOnCancel", "show_profiles", "dump_profiles",
		"addJobTag", "getJobTags", "removeJobTag", "clearJobTags", "cancelJobsWithTag", "_jsc", "_jvm")
}

func newContext(c python.Call) value.Value {
	d := driver.Of(c.In)
	a := arguments{c, d, "SparkContext"}
	if d.Started() {
		panic(value.ValueError("Cannot run multiple SparkContexts at once").
			WithHint("Use SparkContext.getOrCreate(), or stop the first one before this line."))
	}
	for _, name := range []string{"environment", "batchSize", "serializer"} {
		if a.flag(name) {
			panic(python.Unsupported("SparkContext's {{.name}}", "name", name).WithHint("Leave it out, or run the program on real Spark."))
		}
	}
	for _, name := range []string{"sparkHome", "pyFiles"} {
		if a.given(name) {
			d.Warn("SparkContext's {{.name}} has no effect in Shufflescope.", "name", name)
		}
	}
	applySettings(d, a.Arg("conf"))
	if a.given("master") {
		d.Configure("spark.master", a.text("master"))
	}
	if a.given("appName") {
		d.Configure("spark.app.name", a.text("appName"))
	}
	d.Start()
	return Context(d)
}

func (sc *sparkContext) Repr() string {
	return "<SparkContext master=" + sc.driver.Master() + " appName=" + sc.driver.AppName() + ">"
}

func (sc *sparkContext) CopyWith(*value.Copier) value.Value {
	panic(driver.NotInTasks("the SparkContext"))
}
