package frames

import (
	"slices"
	"strings"

	"shufflescope/engine/api/frames/columns"
	"shufflescope/engine/conf"
	"shufflescope/engine/operators"
	"shufflescope/engine/python"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/value"
)

var settingsClass = python.NewClass("pyspark.sql.conf.RuntimeConfig")

// fixedAtStart begins the keys that Spark reads just once, when it starts.
var fixedAtStart = []string{
	"spark.default.parallelism", "spark.executor.", "spark.driver.", "spark.shuffle.", "spark.memory.", "spark.serializer", "spark.sql.warehouse.dir",
}

func modifiable(key string) bool {
	return !slices.ContainsFunc(fixedAtStart, func(start string) bool { return strings.HasPrefix(key, start) })
}

func (s *session) configure(key, text string) {
	if !modifiable(key) {
		panic(ast.Invalid("CANNOT_MODIFY_CONFIG", "%s cannot change once Spark has started.", key).
			WithHint(`Set it with SparkSession.builder.config("%s", …), before the first use of spark or sc.`, key))
	}
	s.driver.Configure(key, text)
}

func init() {
	bind(settingsClass, operators.RuntimeConfig, methods[part]{
		"set": func(_ part, c *call) any {
			if number, ok := c.arg("value").(float64); ok {
				panic(value.Errorf("Py4JError", "spark.conf.set takes a string, an int or a bool, and no float").
					WithHint(`Write it as text: "%s".`, value.Repr(number)))
			}
			c.session.configure(c.text("key"), columns.OptionText(c.arg("value")))
			return nil
		},
		"get": func(_ part, c *call) any {
			key, settings := c.text("key"), c.session.driver.Conf
			if text, ok := settings.Given(key); ok {
				return text
			}
			if c.arg("default") != python.Omitted {
				return c.arg("default")
			}
			if text, ok := settings.Get(key); ok {
				return text
			}
			return c.unsetSetting(key)
		},
		"unset": func(_ part, c *call) any {
			c.session.driver.Conf.Unset(c.text("key"))
			return nil
		},
		"isModifiable": func(_ part, c *call) any {
			return strings.HasPrefix(c.text("key"), "spark.sql.") && modifiable(c.text("key"))
		},
		"getAll": func(_ part, c *call) any {
			return c.In.Call(c.In.Builtin("dict"), c.In.CallMethod(c.In.CallMethod(c.sparkContext(), "getConf"), "getAll"))
		},
	})
}

func (c *call) sparkContext() value.Value { return c.In.Attr(c.session, "sparkContext") }

// unsetSetting answers conf.get for a key that has neither a value nor a default here.
func (c *call) unsetSetting(key string) value.Value {
	if text := c.In.CallMethod(c.In.CallMethod(c.sparkContext(), "getConf"), "get", key); text != nil || conf.Lookup(key) != nil {
		return text
	}
	if strings.HasPrefix(key, "spark.sql.") {
		panic(value.Unsupported("Shufflescope does not know the setting %s", key).WithHint("Check its spelling, or give get a default."))
	}
	panic(value.Errorf("SparkNoSuchElementException", "[SQL_CONF_NOT_FOUND] The setting %s has no value.", key).WithHint("Give get a default."))
}
