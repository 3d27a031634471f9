package form

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/value"
)

// record is a value of a known shape, and the expression that gives it.
type record struct {
	compose.Shape
	text string
}

func (r record) isNumber() bool { return r.Type == "int" || r.Type == "float" }
func (r record) isPair() bool   { return r.Type == "tuple" && len(r.Items) == 2 }

// holdsList reports whether the value has a part that can be neither hashed nor, if it is a group, compared.
func (r record) holdsList() bool {
	return r.Type == "list" || slices.ContainsFunc(r.Items, func(item compose.Shape) bool { return record{Shape: item}.holdsList() })
}

func (r record) item(i int) record {
	item := record{text: fmt.Sprintf("%s[%d]", r.text, i)}
	if i < len(r.Items) {
		item.Shape = r.Items[i]
	}
	return item
}

// each fills the value's expression into every $ of the patterns.
func (r record) each(patterns ...string) (texts []string) {
	return value.Mapped(patterns, func(pattern string) string { return strings.ReplaceAll(pattern, "$", r.text) })
}

// changes are expressions that make something else of the value.
func (r record) changes() []string {
	switch {
	case r.isNumber():
		return r.each("$ + 1", "$ * 2", "$ * $")
	case r.Type == "str":
		return r.each("$.upper()", "len($)")
	case r.Type == "list" && r.item(0).isNumber():
		return r.each("sum($)", "len($)", "sorted($)")
	case r.Type == "list":
		return r.each("len($)", "list($)")
	case r.isPair() && r.item(0).Type == "list" && r.item(1).Type == "list":
		return r.each("(list($[0]), list($[1]))", "(len($[0]), len($[1]))")
	case r.isPair() && r.item(0).Type == "list":
		return r.each("(list($[0]), $[1])", "len($[0])", "$[1]")
	case r.isPair() && r.item(1).Type == "list":
		return r.each("($[0], list($[1]))", "len($[1])", "$[0]")
	case r.isPair() && r.item(0).isNumber() && r.item(1).isNumber():
		return r.each("$[0] + $[1]", "$[0]", "$[1]")
	case len(r.Items) > 1:
		return r.each("$[0]", "$[1]")
	}
	return r.each("str($)")
}

// tests are conditions on the value.
func (r record) tests() []string {
	switch {
	case r.isNumber():
		return r.each("$ % 2 == 0", "$ > 2")
	case r.Type == "str":
		return r.each(`$ < "d"`, "len($) > 2")
	case r.Type == "list":
		return r.each("len($) > 1")
	case r.isPair():
		return append(r.item(1).tests(), r.item(0).tests()...)
	}
	return r.each("$ is not None")
}

// keys are expressions to group or sort the value by.
func (r record) keys() []string {
	switch {
	case r.isNumber():
		return r.each("$ % 3", "$ // 10", "$")
	case r.Type == "str":
		return r.each("$[:1]", "len($)", "$")
	case len(r.Items) > 1 && r.item(1).holdsList():
		return r.each("$[0]")
	case len(r.Items) > 1:
		return r.each("$[1]", "$[0]")
	}
	return r.each("str($)")
}

// pieces are expressions that make several values of one.
func (r record) pieces() []string {
	switch {
	case r.Type == "str":
		return r.each("$.split()", "$.lower().split()", `$.split(",")`, "list($)")
	case r.Type == "list":
		return r.each("$")
	case r.isPair() && r.item(1).Type == "list":
		return r.each("[($[0], v) for v in $[1]]", "$[1]")
	}
	return r.each("[$, $]")
}

// mappings are whole new records.
func (r record) mappings() []string {
	switch {
	case r.isPair():
		return r.each("($[0], "+r.item(1).changes()[0]+")", "($[1], $[0])", "($[0], 1)", "$[1]")
	case r.Type == "str":
		return append(r.each("($, 1)", `tuple($.split(","))`), r.changes()...)
	case r.isNumber():
		return append(r.changes(), r.each("($ % 3, $)", "($, 1)")...)
	}
	return append(r.changes(), r.each("($, 1)")...)
}

// merges are functions that make one value of two.
func (r record) merges() []string {
	switch {
	case r.isNumber():
		return []string{"lambda a, b: a + b", "max", "min"}
	case r.Type == "str":
		return []string{"lambda a, b: a + b", "max"}
	case r.isPair() && r.item(0).isNumber() && r.item(1).isNumber():
		return []string{"lambda a, b: (a[0] + b[0], a[1] + b[1])", "max"}
	}
	return []string{"lambda a, b: a + b", "lambda a, b: a"}
}

func (r record) zero() string {
	switch {
	case r.Type == "str":
		return `""`
	case r.Type == "list":
		return "[]"
	case r.isPair() && r.item(0).isNumber() && r.item(1).isNumber():
		return "(0, 0)"
	case r.Type == "tuple":
		return "()"
	}
	return "0"
}

func (r record) lambdas(bodies []string) (functions []string) {
	return value.Mapped(bodies, func(body string) string { return "lambda " + r.text + ": " + body })
}

// functionsFor suggests arguments of an RDD operator that work on records like the sample's.
func functionsFor(operator, param string, sample compose.Sample) []string {
	whole := record{text: "x"}
	if sample.Shape != nil {
		whole.Shape = *sample.Shape
	}
	switch {
	case whole.isPair():
		whole.text = "kv"
	case whole.Type == "str":
		whole.text = "s"
	}
	key, value := record{whole.item(0).Shape, "k"}, record{whole.item(1).Shape, "v"}
	merged := whole
	if strings.Contains(operator, "ByKey") {
		merged = value
	}
	switch operator + "." + param {
	case "map.f":
		return whole.lambdas(whole.mappings())
	case "flatMap.f":
		return whole.lambdas(whole.pieces())
	case "filter.f":
		return whole.lambdas(whole.tests())
	case "mapValues.f":
		return value.lambdas(value.changes())
	case "flatMapValues.f":
		return value.lambdas(value.pieces())
	case "keyBy.f", "groupBy.f", "sortBy.keyfunc", "top.key", "takeOrdered.key", "min.key", "max.key":
		return whole.lambdas(whole.keys())
	case "mapPartitions.f":
		return []string{"lambda records: [len(list(records))]", "lambda records: list(records)[:1]"}
	case "mapPartitionsWithIndex.f":
		return []string{"lambda i, records: [(i, x) for x in records]", "lambda i, records: [(i, len(list(records)))]"}
	case "foreach.f":
		return []string{"print"}
	case "foreachPartition.f":
		return []string{"lambda records: print(list(records))"}
	case "reduceByKey.func", "foldByKey.func", "reduceByKeyLocally.func", "reduce.f", "treeReduce.f", "fold.op":
		return merged.merges()
	case "foldByKey.zeroValue", "fold.zeroValue":
		return []string{merged.zero()}
	case "lookup.key":
		return keysIn(sample)
	case "sampleByKey.fractions":
		return []string{"{" + strings.Join(keysIn(sample), ": 0.5, ") + ": 0.5}"}
	case "toDF.schema":
		return []string{`["key", "value"]`}
	}
	switch param {
	case "zeroValue":
		return []string{"0", "[]"}
	case "seqFunc", "seqOp":
		return []string{"lambda n, x: n + 1", "lambda xs, x: xs + [x]"}
	case "createCombiner":
		return []string{"lambda v: [v]"}
	case "mergeValue":
		return []string{"lambda vs, v: vs + [v]"}
	case "combFunc", "combOp", "mergeCombiners":
		return []string{"lambda a, b: a + b"}
	case "partitionFunc":
		if key.Type == "int" {
			return key.lambdas(key.each("$", "$ // 10"))
		}
		return key.lambdas(key.each("len(str($))", "ord(str($)[0])"))
	}
	return nil
}

// keysIn returns a few of a sample's keys, as Python.
func keysIn(sample compose.Sample) (keys []string) {
	for _, partition := range sample.Partitions {
		keys = append(keys, partition.Keys...)
	}
	if len(keys) == 0 {
		return []string{"0"}
	}
	slices.Sort(keys)
	keys = slices.Compact(keys)
	return keys[:min(len(keys), 8)]
}
