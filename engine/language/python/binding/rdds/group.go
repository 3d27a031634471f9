package rdds

import (
	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

var groupClass = python.NewClass("pyspark.resultiterable.ResultIterable")

// group is one key's values after PySpark's groupByKey. It can be counted and
// iterated, but not indexed, and it prints as an address.
type group struct {
	python.Header
	values *value.List
}

func init() {
	values := func(c python.Call) value.Value { return c.Self.(*group).values }
	groupClass.Method("__iter__", "", values)
	groupClass.Property("data", values)
	groupClass.Method("__len__", "", func(c python.Call) value.Value { return int64(len(c.Self.(*group).values.Items)) })
}

func (g *group) Repr() string {
	return "<pyspark.resultiterable.ResultIterable object at 0x7f0000000000>"
}

// Preview lets the pictures show the values.
func (g *group) Preview() value.Value { return g.values }

func (g *group) Parts() []value.Value { return g.values.Items }

func (g *group) CopyWith(c *value.Copier) value.Value {
	return &group{g.Header, c.Copy(g.values).(*value.List)}
}
