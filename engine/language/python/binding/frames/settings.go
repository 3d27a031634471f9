package frames

import (
	"shufflescope/engine/conf"
	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/language/python/binding/rdds"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/value"
)

var settingsClass = python.NewClass("pyspark.sql.conf.RuntimeConfig")

func init() {
	bind(settingsClass, operators.RuntimeConfig, methods[part]{
		"set": func(_ part, c *call) any {
			if number, ok := c.arg("value").(float64); ok {
				panic(value.Errorf("Py4JError", "spark.conf.set takes a string, an int or a bool, and no float").
					WithHint(`Write it as text: "{{.value}}".`, "value", value.Repr(number)))
			}
			c.Set(c.text("key"), optionText(c.arg("value")))
			return nil
		},
		"get": func(_ part, c *call) any {
			key, settings := c.text("key"), c.Conf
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
		"unset":        python.Procedure(func(_ part, c *call) { c.Unset(c.text("key")) }),
		"isModifiable": func(_ part, c *call) any { return conf.IsSessionKey(c.text("key")) },
		"getAll": func(_ part, c *call) any {
			return c.In.Call(c.In.Builtin("dict"), c.In.CallMethod(c.sparkConf(), "getAll"))
		},
	})
}

func (c *call) sparkConf() value.Value {
	return c.In.CallMethod(rdds.Context(driver.Of(c.In)), "getConf")
}

// unsetSetting answers conf.get for a key that has neither a value nor a default here.
func (c *call) unsetSetting(key string) value.Value {
	if text := c.In.CallMethod(c.sparkConf(), "get", key); text != nil || conf.IsSQLKey(key) {
		return text
	}
	panic(value.Errorf("SparkNoSuchElementException", "[SQL_CONF_NOT_FOUND] The setting %s has no value.", key).WithHint("Check its spelling, or give get a default."))
}
