package functions

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/formats"
	"shufflescope/engine/sql/parser"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func init() {
	const example = `F.lit('{"a": [1, 2], "b": {"c": "x"}}')`
	declare("from_json(col, 'schema, options=None)", "The struct, array or map that JSON text spells.", example+`, "a array<int>, b struct<c string>"`, fromText(formats.FromJSON))
	declare("from_csv(col, 'schema, options=None)", "The struct that a line of CSV spells.", `F.lit("1;x"), "n int, s string", {"sep": ";"}`, fromText(formats.FromCSV))
	declare("to_json(col, options=None)", "A struct, an array or a map as JSON text.", `F.struct("name", "born", "pets")`, toText(formats.ToJSON))
	declare("to_csv(col, options=None)", "A struct as a line of CSV.", `F.struct("name", "age")`, func(c *Call) expr.Expr {
		c.expect("struct, any")
		return toText(formats.ToCSV)(c)
	})
	declare("schema_of_json('json, options=None)", "The type that a JSON text would be read as.", example, schemaOf(formats.TypeOfJSON))
	declare("schema_of_csv('csv, options=None)", "The struct that a line of CSV would be read as.", `"1,x,2.5"`, schemaOf(formats.TypeOfCSV))
	declare("get_json_object(col, 'path)", "The part of a JSON text at a path, as text.", example+`, "$.a[1]"`, ofJSON("string -> string?", atPath))
	declare("json_tuple(col, *'fields)", "Some fields of a JSON object, each as a column of text.", example+`, "a", "b"`, jsonTuple)
	declare("json_array_length(col)", "The number of elements in a JSON array.", `F.to_json("scores")`, ofJSON("string -> int?", func(node *formats.JSONNode, _ values) any {
		if node.Kind != formats.JSONArray {
			return nil
		}
		return int64(len(node.Items))
	}))
	declare("json_object_keys(col)", "The keys of a JSON object.", example, ofJSON("string -> strings?", func(node *formats.JSONNode, _ values) any {
		if node.Kind != formats.JSONObject {
			return nil
		}
		return tabulate(len(node.Items), func(i int) any { return node.Items[i].Key })
	}))
}

// takeOptions returns the constant map at i, if there is one. Only the first argument stays in the call.
func (c *Call) takeOptions(i int) map[string]string {
	options := map[string]string{}
	if i < len(c.Args) {
		given := c.constant(i, types.MapOf(types.String, types.String, true)).(*types.Map)
		for j, key := range given.Keys {
			options[key.(string)] = types.Text(given.Values[j], types.String)
		}
	}
	c.Args = c.Args[:1]
	return options
}

func fromText(reader func(*types.Type, map[string]string, *expr.Semantics) func(string) any) builder {
	return func(c *Call) expr.Expr {
		t := parser.DataType(parser.Source{Text: c.constant(1, types.String).(string), Rules: c.Rules}).AsNullable()
		if !t.IsNested() || t.Kind == types.MapKind && t.Key != types.String {
			panic(c.mismatch(1, "the schema of a struct, an array or a map with text for keys"))
		}
		options := c.takeOptions(2)
		read := reader(t, options, c.Rules)
		c.convert(0, types.String)
		call := nullableIf(c.Name == "from_json", c.returning(t, true, func(v values) any { return read(v.text(0)) }))
		if call.Variant = fmt.Sprint(options, *c.Rules); t.Kind == types.MapKind {
			return printed(call, "from_json(%s)", "entries%.0s")
		}
		return call
	}
}

func toText(writer func(*types.Type, map[string]string, *expr.Semantics) func(any) string) builder {
	return func(c *Call) expr.Expr {
		if !c.typeOf(0).IsNested() {
			panic(c.mismatch(0, "a STRUCT, an ARRAY or a MAP"))
		}
		options := c.takeOptions(1)
		write := writer(c.typeOf(0), options, c.Rules)
		call := nullable(c.returning(types.String, true, func(v values) any { return write(v[0]) }))
		call.Variant = fmt.Sprint(options, *c.Rules)
		return call
	}
}

func schemaOf(infer func(string, map[string]string, *expr.Semantics) *types.Type) builder {
	return func(c *Call) expr.Expr {
		schema := infer(c.constant(0, types.String).(string), c.takeOptions(1), c.Rules).SQL()
		return neverNull(c.returning(types.String, true, func(values) any { return schema }))
	}
}

func parseJSON(v any) *formats.JSONNode {
	text, _ := v.(string)
	if node, _, ok := formats.ParseJSON(text, formats.JSONDialect{SingleQuotes: true, ControlCharacters: true}); ok {
		return &node
	}
	return nil
}

// ofJSON builds a function that is NULL for text that is not JSON.
func ofJSON(shape string, apply func(*formats.JSONNode, values) any) builder {
	return typed(shape, func(v values) any {
		if node := parseJSON(v[0]); node != nil {
			return apply(node, v)
		}
		return nil
	})
}

func textOfNode(node *formats.JSONNode) any {
	switch {
	case node == nil || node.Kind == formats.JSONNull:
		return nil
	case node.Kind == formats.JSONString:
		return node.Text
	}
	return node.Compact()
}

var pathStep = regexp.MustCompile(`^(?:\.([^.\[]+)|\['([^']+)'\]|\[(\d+|\*)\])`)

// atPath follows $.name, ['name'], [0] and [*]. Several results make an array.
func atPath(root *formats.JSONNode, v values) any {
	path, ok := strings.CutPrefix(v.text(1), "$")
	found, spread := []*formats.JSONNode{root}, false
	for ok && path != "" {
		step := pathStep.FindStringSubmatch(path)
		if step == nil {
			return nil
		}
		var next []*formats.JSONNode
		for _, node := range found {
			for i := range node.Items {
				if item := &node.Items[i]; node.Kind == formats.JSONObject && step[3] == "" && item.Key == step[1]+step[2] && item.Kind != formats.JSONNull ||
					node.Kind == formats.JSONArray && (step[3] == "*" || step[3] == strconv.Itoa(i)) {
					next = append(next, item)
				}
			}
		}
		found, spread, path = next, spread || step[3] == "*", path[len(step[0]):]
	}
	if !ok || len(found) == 0 {
		return nil
	} else if !spread {
		return textOfNode(found[0])
	} else if len(found) == 1 {
		return found[0].Compact()
	}
	return "[" + joinTexts(tabulate(len(found), func(i int) any { return found[i].Compact() }), ",") + "]"
}

func jsonTuple(c *Call) expr.Expr {
	c.atLeast(2)
	c.expect("string")
	columns := value.Tabulated(len(c.Args)-1, func(i int) types.Field { return field(fmt.Sprint("c", i), types.String) })
	return c.generator(columns, func(v values) any {
		row, node := make(types.Row, len(columns)), parseJSON(v[0])
		for i, key := range v[1:] {
			if node != nil && key != nil {
				row[i] = textOfNode(node.Field(key.(string)))
			}
		}
		return types.Array{row}
	})
}
