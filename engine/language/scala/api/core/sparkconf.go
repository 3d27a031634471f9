package core

import (
	"slices"
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/session"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

var sparkConfClass = scala.NewClass("org.apache.spark.SparkConf", scala.Serializable)

// sparkConf is a list of settings, which count only once a context is made with them.
type sparkConf struct{ settings []trace.Setting }

func (*sparkConf) Class() *scala.Class { return sparkConfClass }

// Settings reads a SparkConf.
func Settings(conf value.Value) []trace.Setting {
	return scala.Cast[*sparkConf](conf, "SparkConf").settings
}

func (s *sparkConf) get(key string) (string, bool) {
	if i := slices.IndexFunc(s.settings, func(setting trace.Setting) bool { return setting.Key == key }); i >= 0 {
		return s.settings[i].Value, true
	}
	return "", false
}

func (s *sparkConf) set(key, text string) {
	s.settings = append(slices.DeleteFunc(s.settings, func(setting trace.Setting) bool { return setting.Key == key }), trace.Setting{Key: key, Value: text})
}

func settingsOf(s *session.Session) *sparkConf {
	copied := &sparkConf{}
	for _, setting := range s.Settings() {
		copied.set(setting.Key, setting.Value)
	}
	return copied
}

func init() {
	sparkConfClass.Def("this(loadDefaults: Boolean = true)", func(scala.Call) value.Value { return &sparkConf{} })
	changing := func(declaration string, change func(*sparkConf, scala.Call)) {
		scala.Def(sparkConfClass, declaration+": SparkConf", scala.Chaining(change))
	}
	changing("set(key: String, value: String)", func(s *sparkConf, c scala.Call) { s.set(c.Str(0), c.Str(1)) })
	changing("setMaster(master: String)", func(s *sparkConf, c scala.Call) { s.set("spark.master", c.Str(0)) })
	changing("setAppName(name: String)", func(s *sparkConf, c scala.Call) { s.set("spark.app.name", c.Str(0)) })
	changing("setIfMissing(key: String, value: String)", func(s *sparkConf, c scala.Call) {
		if _, isSet := s.get(c.Str(0)); !isSet {
			s.set(c.Str(0), c.Str(1))
		}
	})
	changing("setAll(settings: Iterable[(String, String)])", func(_ *sparkConf, c scala.Call) {
		for _, pair := range c.Items(0) {
			c.In.CallMethod(c.Self, "set", scala.Pair(pair)...)
		}
	})
	changing("registerKryoClasses(classes: Array[_])", func(s *sparkConf, _ scala.Call) {
		s.set("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
	})

	scala.Def(sparkConfClass, "getOption(key: String): Option[String]", func(s *sparkConf, c scala.Call) value.Value { return scala.Optional(s.get(c.Str(0))) })
	scala.Def(sparkConfClass, "contains(key: String): Boolean", func(s *sparkConf, c scala.Call) value.Value { return scala.Optional(s.get(c.Str(0))) != scala.None })
	scala.Def(sparkConfClass, "get(key: String, defaultValue: String = ()): String", func(s *sparkConf, c scala.Call) value.Value {
		if text, isSet := s.get(c.Str(0)); isSet {
			return text
		} else if !c.Given(1) {
			panic(value.Errorf("NoSuchElementException", "%s", c.Str(0)).WithHint("Give get a default, as its second argument."))
		}
		return c.Args[1]
	})
	scala.Def(sparkConfClass, "getAll: Array[(String, String)]", func(s *sparkConf, _ scala.Call) value.Value {
		return scala.NewSeq(scala.ArrayClass, value.Mapped(s.settings, func(setting trace.Setting) value.Value { return value.Tuple{setting.Key, setting.Value} }))
	})
	scala.Def(sparkConfClass, "toDebugString: String", func(s *sparkConf, _ scala.Call) value.Value {
		return strings.Join(slices.Sorted(slices.Values(value.Mapped(s.settings, func(setting trace.Setting) string { return setting.Key + "=" + setting.Value }))), "\n")
	})
}
