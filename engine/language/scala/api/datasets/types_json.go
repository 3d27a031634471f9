package datasets

import (
	"encoding/json"
	"fmt"
	"strings"

	"shufflescope/engine/sql/parser"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// member is one of an object's, which keep their order.
type member struct {
	name  string
	value any
}

func jsonOf(t *types.Type) any {
	switch t.Kind {
	case types.ArrayKind:
		return []member{{"type", "array"}, {"elementType", jsonOf(t.Element)}, {"containsNull", t.ContainsNull}}
	case types.MapKind:
		return []member{{"type", "map"}, {"keyType", jsonOf(t.Key)}, {"valueType", jsonOf(t.Element)}, {"valueContainsNull", t.ContainsNull}}
	case types.StructKind:
		return []member{{"type", "struct"}, {"fields", value.Mapped(t.Fields, func(f types.Field) any {
			return []member{{"name", f.Name}, {"type", jsonOf(f.Type)}, {"nullable", f.Nullable}, {"metadata", []member{}}}
		})}}
	}
	return t.Name()
}

// jsonText lays JSON out as Jackson does: tightly without a margin, and else with a line for each member.
func jsonText(v any, margin string) string {
	gap, inner := "", ""
	if margin != "" {
		gap, inner = " ", margin+"  "
	}
	switch v := v.(type) {
	case []any:
		return "[" + strings.Join(value.Mapped(v, func(item any) string { return gap + jsonText(item, margin) }), ",") + gap + "]"
	case []member:
		if len(v) == 0 {
			return "{" + gap + "}"
		}
		return "{" + strings.Join(value.Mapped(v, func(m member) string {
			return inner + jsonText(m.name, "") + gap + ":" + gap + jsonText(m.value, inner)
		}), ",") + margin + "}"
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v) // it is a string or a bool
	return strings.TrimSpace(text.String())
}

func (c *call) typeFromJSON(v any) *types.Type {
	object, _ := v.(map[string]any)
	allowsNull := func(of map[string]any, key string) bool { return of[key] != false }
	switch name, isName := v.(string); {
	case isName:
		return parser.DataType(c.Source(name))
	case object["type"] == "array":
		return types.ArrayOf(c.typeFromJSON(object["elementType"]), allowsNull(object, "containsNull"))
	case object["type"] == "map":
		return types.MapOf(c.typeFromJSON(object["keyType"]), c.typeFromJSON(object["valueType"]), allowsNull(object, "valueContainsNull"))
	case object["type"] == "struct":
		fields, _ := object["fields"].([]any)
		return types.StructOf(value.Mapped(fields, func(item any) types.Field {
			f, _ := item.(map[string]any)
			return types.Field{Name: fmt.Sprint(f["name"]), Type: c.typeFromJSON(f["type"]), Nullable: allowsNull(f, "nullable")}
		})...)
	}
	panic(value.Errorf("IllegalArgumentException", "[INVALID_JSON_DATA_TYPE] This text is not the JSON of a data type.").WithHint("schema.json gives one that is."))
}

func init() {
	offer(dataTypeClass, "", methods[dataType]{
		{"json: String", func(t dataType, _ *call) any { return jsonText(jsonOf(t.of), "") }},
		{"prettyJson: String", func(t dataType, _ *call) any { return jsonText(jsonOf(t.of), "\n") }},
	})
	offer(dataTypeClass.Companion(), "", methods[Value]{{"fromJson(json: String): DataType", func(_ Value, c *call) any {
		var parsed any
		_ = json.Unmarshal([]byte(c.text(0)), &parsed) // what is no JSON is no type either
		return dataType{c.typeFromJSON(parsed)}
	}}})
}
