package frames

import (
	"strings"

	"shufflescope/engine/session"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

var builderClass = python.NewClass("pyspark.sql.session.Builder")

// builder gathers settings, which count only once getOrCreate is called.
type builder struct {
	python.Header
	settings *value.Dict
}

func (*builder) Repr() string {
	return strings.Replace(builderClass.ReprOfInstance(), "Builder", "SparkSession.Builder", 1)
}

func init() {
	newBuilder := func(python.Call) value.Value { return &builder{python.Header{Type: builderClass}, value.NewDict()} }
	sessionClass.ClassProperty("builder", newBuilder)
	sessionClass.Set("Builder", builderClass)
	builderClass.Constructor("", newBuilder)

	step := func(name, parameters string, change func(*builder, python.Call)) {
		python.MethodOf(builderClass, name, parameters, python.Chaining(change))
	}
	step("appName", "name", func(b *builder, c python.Call) { b.settings.Set("spark.app.name", c.Str(0)) })
	step("master", "master", func(b *builder, c python.Call) { b.settings.Set("spark.master", c.Str(0)) })
	step("config", "key=None, value=None, conf=None, *, map=None", configure)
	step("enableHiveSupport", "", func(_ *builder, c python.Call) {
		driver.Of(c.In).Note(session.NoHive)
	})
	builderClass.Method("getOrCreate", "", getOrCreate)
	builderClass.Lacks("remote", "create")
}

func configure(b *builder, c python.Call) {
	pairs := value.Value(value.Tuple{value.Tuple{c.Args[0], c.Args[1]}})
	if c.Given(2) {
		pairs = c.In.CallMethod(c.Args[2], "getAll")
	} else if c.Given(3) {
		pairs = c.In.CallMethod(c.Args[3], "items")
	} else if value.TypeName(c.Args[0]) == "SparkConf" {
		panic(wrongType("NOT_STR", "key", "a str", c.Args[0]).WithHint("Name the argument: config(conf=…)."))
	}
	for pair := range c.In.Iterate(pairs) {
		setting := c.In.Unpack(pair, 2)
		b.settings.Set(textArgument(setting[0], "key"), optionText(setting[1]))
	}
}

func getOrCreate(c python.Call) value.Value {
	d := driver.Of(c.In)
	var settings []trace.Setting
	for key, text := range c.Self.(*builder).settings.All() {
		settings = append(settings, trace.Setting{Key: key.(string), Value: text.(string)})
	}
	d.GetOrCreate(settings)
	return d.SparkSession
}
