package frames

import (
	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/language/python/binding/rdds"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/value"
)

var (
	sessionClass    = python.NewClass("pyspark.sql.session.SparkSession")
	sqlContextClass = python.NewClass("pyspark.sql.context.SQLContext")
	udfsClass       = python.NewClass("pyspark.sql.udf.UDFRegistration")
)

// sparkSession is `spark`. A run has one, which starts with its first use.
type sparkSession struct{ driver *driver.Driver }

// NewSparkSession returns the object that stands for a driver's session.
func NewSparkSession(d *driver.Driver) value.Value { return &sparkSession{d} }

func (s *sparkSession) Class() *python.Class { return sessionClass }
func (s *sparkSession) TypeName() string     { return "SparkSession" }
func (s *sparkSession) Repr() string         { return sessionClass.ReprOfInstance() }
func (s *sparkSession) CopyWith(*value.Copier) value.Value {
	panic(driver.NotInTasks("the SparkSession"))
}

// part is an object without state of its own, such as spark.conf.
type part struct{ python.Header }

func (p part) Repr() string { return p.Type.ReprOfInstance() }

func partOf(class *python.Class) func(*sparkSession, *call) any {
	return func(*sparkSession, *call) any { return part{python.Header{Type: class}} }
}

var sessionMethods = methods[*sparkSession]{
	"createDataFrame": createDataFrame, "range": numbers, "sql": runSQL,
	"conf": partOf(settingsClass), "catalog": partOf(catalogClass), "udf": partOf(udfsClass),
	"table":        func(_ *sparkSession, c *call) any { return c.Table(c.tableName("tableName")) },
	"read":         func(*sparkSession, *call) any { return &reader{} },
	"version":      func(*sparkSession, *call) any { return session.Version },
	"sparkContext": func(s *sparkSession, _ *call) any { return rdds.Context(s.driver) },
	"stop":         python.Procedure(func(s *sparkSession, _ *call) { s.driver.Close() }),
}

func init() {
	bind(sessionClass, operators.SparkSession, sessionMethods)
	bind(udfsClass, operators.UDFRegistration, methods[part]{"register": func(_ part, c *call) any {
		udf := c.newUDF(c.arg("f"), c.arg("returnType"))
		udf.Name = c.text("name")
		udf.ship()
		c.RegisterFunction(udf.Name, udf.build)
		return udf
	}})
	running := func(c python.Call) value.Value {
		driver.Of(c.In).Start()
		return driver.Of(c.In).SparkSession
	}
	sessionClass.Constructor("sparkContext", running)
	sessionClass.Static("active", "", running)
	sessionClass.Static("getActiveSession", "", func(c python.Call) value.Value {
		if !driver.Of(c.In).Started() {
			return nil
		}
		return running(c)
	})
	sessionClass.Method("__enter__", "", func(c python.Call) value.Value { return c.Self })
	sessionClass.Method("__exit__", "type, value, trace", func(c python.Call) value.Value { return c.In.CallMethod(c.Self, "stop") })
	sessionClass.Property("_sc", func(c python.Call) value.Value { return rdds.Context(driver.Of(c.In)) })
	sessionClass.Lacks("newSession", "readStream", "streams", "udtf", "tvf", "dataSource", "profile", "addArtifact", "addArtifacts",
		"addTag", "getTags", "removeTag", "clearTags", "interruptAll", "interruptTag", "interruptOperation", "client", "copyFromLocalToFs",
		"registerProgressHandler", "removeProgressHandler", "clearProgressHandlers",
		"registerDataFrameAsTable", "registerFunction", "tableNames", "setConf", "_jvm", "_jsparkSession")

	// An SQLContext, which programs older than Spark 2 start from, is the session under another name.
	sqlContextClass.Constructor("sparkContext, sparkSession=None", running)
	sqlContextClass.Static("getOrCreate", "sc", running)
}
