package datasets

import (
	"slices"
	"strconv"

	"shufflescope/engine/conf"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/api/core"
	"shufflescope/engine/language/scala/library"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

var (
	// An SQLContext, which programs older than Spark 2 start from, is the session under another name.
	sessionClass   = scala.NewClass(sqlPackage+"SparkSession", scala.Serializable).Alias(sqlPackage + "SQLContext")
	builderClass   = scala.NewClass(sqlPackage + "SparkSession.Builder")
	settingsClass  = scala.NewClass(sqlPackage + "RuntimeConfig")
	implicitsClass = scala.NewClass(sqlPackage+"SQLImplicits", scala.Serializable)
)

// Session is `spark`. A run has one, so it has no state of its own.
var Session Value = scala.Header{Of: sessionClass}

// builder gathers settings, which count only once getOrCreate is called.
type builder struct{ settings []trace.Setting }

func (*builder) Class() *scala.Class { return builderClass }

func (b *builder) set(key, text string) {
	b.settings = append(slices.DeleteFunc(b.settings, func(old trace.Setting) bool { return old.Key == key }), trace.Setting{Key: key, Value: text})
}

func partOf(class *scala.Class) func(Value, *call) any {
	return func(Value, *call) any { return scala.Header{Of: class} }
}

func running(_ Value, c *call) any {
	c.Start()
	return Session
}

func runSQL(_ Value, c *call) any {
	return c.SQL(c.text(0), func(name string) ast.Expr {
		if !c.has(1) {
			return nil
		} else if byName, ok := c.arg(1).(*scala.Table); ok {
			if v, found := byName.Get(name); found {
				return c.value(v)
			}
		} else if i, err := strconv.Atoi(name); err == nil && i < len(c.given.Items(1)) {
			return c.value(c.given.Items(1)[i])
		}
		return nil
	})
}

// setting is nil for a key that has neither a value nor a default.
func (c *call) setting() Value {
	if text, ok := c.Conf.Get(c.text(0)); ok {
		return text
	}
	return c.in.CallMethod(c.sparkConf(), "get", c.arg(0), nil)
}

func (c *call) sparkConf() Value { return c.in.CallMethod(core.Context, "getConf") }

func getSetting(_ Value, c *call) any {
	if _, isSet := c.Conf.Given(c.text(0)); !isSet && c.has(1) {
		return c.arg(1)
	} else if text := c.setting(); text != nil || conf.IsSQLKey(c.text(0)) {
		return text
	}
	panic(value.Errorf("NoSuchElementException", "[SQL_CONF_NOT_FOUND] The setting %s has no value.", c.text(0)).WithHint("Check its spelling, or give get a default."))
}

func init() {
	library.NewException(scala.ExceptionClass, sqlPackage+"AnalysisException")
	library.NewException(scala.RuntimeExceptionClass, "org.apache.spark.SparkRuntimeException")
	core.Shell.Val("sparkSession: SparkSession", Session)
	core.Shell.Def("display(value: Any): Unit", func(c scala.Call) Value { return c.In.CallMethod(c.Args[0], "display") })
	offer(builderClass, "", methods[*builder]{
		{"appName(name: String): This", chaining(func(b *builder, c *call) { b.set(conf.AppName.Name, c.text(0)) })},
		{"master(master: String): This", chaining(func(b *builder, c *call) { b.set(conf.Master.Name, c.text(0)) })},
		{"config(key: String, value: Any): This", chaining(func(b *builder, c *call) { b.set(c.text(0), c.in.ToString(c.arg(1))) })},
		{"config(conf: SparkConf): This", chaining(func(b *builder, c *call) { b.settings = append(b.settings, core.Settings(c.arg(0))...) })},
		{"config(map: Map[String, Any]): This", chaining(func(b *builder, c *call) {
			for _, pair := range c.pairs(c.arg(0)) {
				b.set(asText(pair[0]), c.in.ToString(pair[1]))
			}
		})},
		{"enableHiveSupport(): This", chaining(func(_ *builder, c *call) { c.Note(session.NoHive) })},
		{"getOrCreate(): SparkSession", func(b *builder, c *call) any {
			c.GetOrCreate(b.settings)
			return Session
		}},
	})
	sessionClass.Def("this(sc: SparkContext)", func(scala.Call) Value { return Session })
	offer(sessionClass.Companion(), "", methods[Value]{
		{"builder(): SparkSession.Builder", func(Value, *call) any { return &builder{} }},
		{"active: SparkSession", running},
		{"getOrCreate(sc: SparkContext): SparkSession", running},
		{"getActiveSession, getDefaultSession: Option[SparkSession]", func(_ Value, c *call) any { return scala.Optional(Session, c.Started()) }},
	})
	set := procedure(func(_ Value, c *call) { c.Set(c.text(0), c.in.ToString(c.arg(1))) })
	offer(sessionClass, operators.SparkSession, methods[Value]{
		{"sql(sqlText: String, args: Any = none): DataFrame", runSQL},
		{"table(tableName: String): DataFrame", func(_ Value, c *call) any { return c.Table(c.table(0)) }},
		{"read: DataFrameReader", func(Value, *call) any { return &reader{} }},
		{"conf: RuntimeConfig", partOf(settingsClass)},
		{"catalog: Catalog", partOf(catalogClass)},
		{"udf: UDFRegistration", partOf(udfsClass)},
		{"implicits: SQLImplicits", partOf(implicitsClass)},
		{"sqlContext, sparkSession: SparkSession", running},
		{"sparkContext: SparkContext", func(_ Value, c *call) any { return core.Context }},
		{"version: String", func(Value, *call) any { return session.Version }},
		{"setConf(key: String, value: String): Unit", set},
		{"stop, close(): Unit", procedure(func(_ Value, c *call) { c.Close() })},
	})
	sessionClass.Lacks("newSession", "readStream", "streams", "time", "sessionState", "sharedState", "tvf")
	offer(implicitsClass, "", methods[Value]{{"$(name: String): Column", byName}})
	offer(settingsClass, operators.RuntimeConfig, methods[Value]{
		{"set(key: String, value: Any): Unit", set},
		{"get(key: String, default: String = none): String", getSetting},
		{"getOption(key: String): Option[String]", func(_ Value, c *call) any { return scala.Optional(c.setting(), c.setting() != nil) }},
		{"getAll: Map[String, String]", func(_ Value, c *call) any {
			return c.in.Build(scala.MapClass, c.in.Items(c.in.CallMethod(c.sparkConf(), "getAll")))
		}},
		{"unset(key: String): Unit", procedure(func(_ Value, c *call) { c.Unset(c.text(0)) })},
		{"isModifiable(key: String): Boolean", func(_ Value, c *call) any { return conf.IsSessionKey(c.text(0)) }},
	})
}
