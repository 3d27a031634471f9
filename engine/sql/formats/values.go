package formats

import (
	"cmp"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

// withOptions sets up a function such as from_json. Having nowhere to warn, it refuses an option without effect.
func withOptions[T any](given map[string]string, rules *expr.Semantics, function string, build func(*options) T) T {
	o := newOptions(given, &conf.Conf{}, function, func(text phrase.Phrase, args ...any) { panic(ast.Invalid("INVALID_OPTIONS", "%s", text.With(args...))) })
	o.rules = rules
	built := build(o)
	o.finish()
	return built
}

func jsonReaderFor(given map[string]string, rules *expr.Semantics, function string) *jsonReader {
	return withOptions(given, rules, function, func(o *options) *jsonReader {
		r, _ := newJSONReader(o)
		return r.(*jsonReader)
	})
}

func csvReaderFor(given map[string]string, rules *expr.Semantics, function string) *csvReader {
	return withOptions(given, rules, function, func(o *options) *csvReader {
		r, _ := newCSVReader(o)
		return r.(*csvReader)
	})
}

func theText() error { return phrase.Error("The text") }

// FromJSON returns what reads a struct, an array or a map from one text.
func FromJSON(t *types.Type, given map[string]string, rules *expr.Semantics) func(text string) any {
	r := jsonReaderFor(given, rules, "from_json")
	r.findCorruptColumn(t.Fields)
	r.rewritesText = true
	return func(text string) (v any) {
		if strings.TrimSpace(text) == "" {
			return nil
		}
		made := record{text: text, flaw: errNotJSON}
		if node, _, ok := ParseJSON(text, r.dialect); ok {
			if t.Kind == types.ArrayKind && node.Kind == JSONObject {
				node = JSONNode{Kind: JSONArray, Items: []JSONNode{node}}
			}
			made.flaw = nil
			v = r.value(&node, types.Field{Name: "from_json", Type: t}, &made)
		}
		if made.row, _ = v.(types.Row); made.row == nil {
			made.row = make(types.Row, len(t.Fields))
		}
		if row := r.accept(made, theText); t.Kind == types.StructKind {
			return row
		}
		return v
	}
}

// FromCSV returns what reads a struct from one line.
func FromCSV(t *types.Type, given map[string]string, rules *expr.Semantics) func(text string) any {
	r := csvReaderFor(given, rules, "from_csv")
	r.schema = t.Fields
	r.findCorruptColumn(t.Fields)
	return func(text string) any { return r.accept(r.convert(r.split(text), nil), theText) }
}

// ToJSON returns what writes a value as JSON.
func ToJSON(t *types.Type, given map[string]string, rules *expr.Semantics) func(v any) string {
	w := withOptions(given, rules, "to_json", newJSONWriter)
	return func(v any) string { return w.json(v, t) }
}

// ToCSV returns what writes a struct as one line.
func ToCSV(t *types.Type, given map[string]string, rules *expr.Semantics) func(v any) string {
	w := withOptions(given, rules, "to_csv", newCSVWriter)
	return func(v any) string { return w.line(v.(types.Row), t.Fields) }
}

// TypeOfJSON returns the type that a reader would infer from one text.
func TypeOfJSON(text string, given map[string]string, rules *expr.Semantics) *types.Type {
	r := jsonReaderFor(given, rules, "schema_of_json")
	node, _, ok := ParseJSON(text, r.dialect)
	if !ok {
		panic(ast.Invalid("MALFORMED_RECORD_IN_PARSING", "%.60q is not JSON.", text))
	}
	return cmp.Or(r.settled(r.typeOf(&node)), types.StructOf())
}

// TypeOfCSV returns the struct that a reader would infer from one line.
func TypeOfCSV(text string, given map[string]string, rules *expr.Semantics) *types.Type {
	r := csvReaderFor(given, rules, "schema_of_csv")
	fields, t := r.split(text).fields, types.StructOf()
	for i, name := range r.names(fields) {
		t.Fields = append(t.Fields, types.Field{Name: name, Type: r.typeOf(fields[i]), Nullable: true})
	}
	return t
}

var errNotJSON = phrase.Error("is not JSON")
