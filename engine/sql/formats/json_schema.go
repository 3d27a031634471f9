package formats

import (
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func (r *jsonReader) findSchema(in *input) *types.Type {
	in.inspect(true)
	schema, warned := types.StructOf(), map[string]bool{}
	for _, d := range in.documents {
		for e := range r.entries(d, 0, d.size) {
			if e.objects == nil && r.mode != "DROPMALFORMED" {
				r.corruptAt = -1
				r.accept(record{flaw: phrase.Error("is not a whole JSON object")}, func() error { return d.place(e.offset) })
				schema = mergeTypes(schema, types.StructOf(types.Field{Name: r.corruptName, Type: types.String}), "", nil)
			}
			for i := range e.objects {
				schema = mergeTypes(schema, r.typeOf(&e.objects[i]), "", func(name string, a, b *types.Type) {
					if !warned[name] {
						warned[name] = true
						in.Warn("{{.offset}} has `{{.name}}` as {{.otherName}}, where it was {{.name3}} before, so the whole column is text. Mend the value, or give a schema.", "offset", d.place(e.offset), "name", name, "otherName", b.Name(), "name3", a.Name())
					}
				})
			}
		}
	}
	if schema = r.settled(schema); schema == nil {
		return types.StructOf()
	}
	return schema
}

func (r *jsonReader) typeOf(node *JSONNode) *types.Type {
	switch node.Kind {
	case JSONNull:
		return types.Null
	case JSONArray:
		element := types.Null
		for i := range node.Items {
			element = mergeTypes(element, r.typeOf(&node.Items[i]), "", nil)
		}
		return types.ArrayOf(element, true)
	case JSONObject:
		fields := value.Tabulated(len(node.Items), func(i int) types.Field { return types.Field{Name: node.Items[i].Key, Type: r.typeOf(&node.Items[i])} })
		slices.SortStableFunc(fields, byName)
		return types.StructOf(fields...)
	}
	switch {
	case node.Kind == JSONString && node.Text == "":
		return types.Null
	case node.Kind == JSONString && r.infersTimestamp && r.timestampType(node.Text) != nil:
		return r.timestampType(node.Text)
	case node.Kind == JSONString || r.allText:
		return types.String
	case node.Kind == JSONBoolean:
		return types.Boolean
	case node.Kind == JSONInteger && cast.Parse(node.Text, types.Long) != nil:
		return types.Long
	case node.Kind == JSONInteger || r.prefersDecimal:
		if n, ok := types.ParseDecimal(node.Text); ok && n.Digits() <= types.MaxPrecision {
			return types.DecimalFor(n)
		}
	}
	return types.Double
}

func byName(a, b types.Field) int { return strings.Compare(a.Name, b.Name) }

// mergeTypes returns the type that holds both. Where only text does, it tells clash, if that is set.
func mergeTypes(a, b *types.Type, name string, clash func(name string, a, b *types.Type)) *types.Type {
	switch {
	case a == b || b == types.Null:
		return a
	case a == types.Null:
		return b
	case a.IsNumeric() && b.IsNumeric(), a.IsTimestamp() && b.IsTimestamp():
		return types.Wider(a, b)
	case a.Kind == types.ArrayKind && b.Kind == types.ArrayKind:
		return types.ArrayOf(mergeTypes(a.Element, b.Element, name, clash), true)
	case a.Kind == types.StructKind && b.Kind == types.StructKind:
		// Both are types that only the inference holds yet, so a can be changed in place.
		for _, field := range b.Fields {
			if i, found := slices.BinarySearchFunc(a.Fields, field, byName); found {
				a.Fields[i].Type = mergeTypes(a.Fields[i].Type, field.Type, strings.TrimPrefix(name+"."+field.Name, "."), clash)
			} else {
				a.Fields = slices.Insert(a.Fields, i, field)
			}
		}
		return a
	}
	if clash != nil {
		clash(name, a, b)
	}
	return types.String
}

// settled makes text of what was always NULL, and returns nil for a struct without fields.
func (r *jsonReader) settled(t *types.Type) *types.Type {
	switch t.Kind {
	case types.NullKind:
		if r.dropsAllNull {
			return nil
		}
		return types.String
	case types.ArrayKind:
		if element := r.settled(t.Element); element != nil {
			return types.ArrayOf(element, true)
		}
		return nil
	case types.StructKind:
		var fields []types.Field
		for _, field := range t.Fields {
			if kept := r.settled(field.Type); kept != nil && field.Name != "" {
				fields = append(fields, types.Field{Name: field.Name, Type: kept, Nullable: true})
			}
		}
		if fields == nil {
			return nil
		}
		return types.StructOf(fields...)
	}
	return t
}
