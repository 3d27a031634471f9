package rdds

import (
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/value"
)

var sparkConfClass = python.NewClass("pyspark.conf.SparkConf")

// sparkConf is a list of settings, which count only once a context is made with them.
type sparkConf struct {
	python.Header
	settings *value.Dict
}

func newSparkConf() *sparkConf {
	return &sparkConf{python.Header{Type: sparkConfClass}, value.NewDict()}
}

func init() {
	sparkConfClass.Constructor("loadDefaults=True", func(python.Call) value.Value { return newSparkConf() })
	changing := func(name, signature string, change func(*sparkConf, python.Call)) {
		python.MethodOf(sparkConfClass, name, signature, python.Chaining(change))
	}
	changing("set", "key, value", func(s *sparkConf, c python.Call) { s.settings.Set(c.Str(0), value.Str(c.Args[1])) })
	changing("setMaster", "value", func(s *sparkConf, c python.Call) { s.settings.Set("spark.master", c.Str(0)) })
	changing("setAppName", "value", func(s *sparkConf, c python.Call) { s.settings.Set("spark.app.name", c.Str(0)) })
	changing("setIfMissing", "key, value", func(s *sparkConf, c python.Call) {
		if slot, existed := s.settings.Slot(c.Str(0)); !existed {
			*slot = value.Str(c.Args[1])
		}
	})
	changing("setAll", "pairs", func(_ *sparkConf, c python.Call) {
		for pair := range c.In.Iterate(c.Args[0]) {
			c.In.CallMethod(c.Self, "set", c.In.Unpack(pair, 2)...)
		}
	})

	python.MethodOf(sparkConfClass, "get", "key, defaultValue=None", func(s *sparkConf, c python.Call) value.Value {
		return c.In.CallMethod(s.settings, "get", c.Args...)
	})
	python.MethodOf(sparkConfClass, "contains", "key", func(s *sparkConf, c python.Call) value.Value { return c.In.Contains(s.settings, c.Args[0]) })
	python.MethodOf(sparkConfClass, "getAll", "", func(s *sparkConf, c python.Call) value.Value {
		return value.NewList(c.In.Items(c.In.CallMethod(s.settings, "items"))...)
	})
	python.MethodOf(sparkConfClass, "toDebugString", "", func(s *sparkConf, _ python.Call) value.Value {
		var lines []string
		for key, text := range s.settings.All() {
			lines = append(lines, key.(string)+"="+text.(string))
		}
		return strings.Join(lines, "\n")
	})
	sparkConfClass.Lacks("setSparkHome", "setExecutorEnv")
}

// settingsOf returns a copy of what the program has set.
func settingsOf(d *driver.Driver) *sparkConf {
	copied := newSparkConf()
	for _, setting := range d.Settings() {
		copied.settings.Set(setting.Key, setting.Value)
	}
	return copied
}

// applySettings hands a SparkConf, unless it is None, to the driver.
func applySettings(d *driver.Driver, given value.Value) {
	if given == nil {
		return
	}
	settings, ok := given.(*sparkConf)
	if !ok {
		panic(value.TypeError("conf must be a SparkConf, not a %s", value.TypeName(given)))
	}
	for key, text := range settings.settings.All() {
		d.Configure(key.(string), text.(string))
	}
}
