package schemas

import (
	"cmp"
	"maps"
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var fieldClass = newClass("StructField", dataTypeClass)

type structField struct {
	types.Field
	metadata value.Value
}

func (f *structField) Class() *python.Class { return fieldClass }
func (f *structField) TypeName() string     { return fieldClass.Name }
func (f *structField) Repr() string         { return fieldRepr(f.Field) }
func (f *structField) Hash() int64          { return value.Hash(f.Repr()) }

func (f *structField) Equal(other value.Value) bool {
	o, ok := other.(*structField)
	return ok && f.Repr() == o.Repr()
}

func init() {
	fieldClass.Constructor("name, dataType, nullable=True, metadata=None", func(c python.Call) value.Value {
		return newField(c, typeObject(c.Args[1], "dataType"))
	})
	python.PropertyOf(fieldClass, "name", func(f *structField) value.Value { return f.Name })
	python.PropertyOf(fieldClass, "dataType", func(f *structField) value.Value { return Of(f.Type) })
	python.PropertyOf(fieldClass, "nullable", func(f *structField) value.Value { return f.Nullable })
	fieldClass.Property("metadata", func(c python.Call) value.Value {
		f := c.Self.(*structField)
		if f.metadata == nil && *metadataDropped(c.In) {
			panic(python.Unsupported("reading a column's metadata back").WithHint("Keep it in a dict of your own."))
		}
		return cmp.Or[value.Value](f.metadata, value.NewDict())
	})
	python.GetterOf(fieldClass, "simpleString", func(f *structField) value.Value { return f.Name + ":" + f.Type.String() })
	python.GetterOf(fieldClass, "jsonValue", func(f *structField) value.Value { return fieldJSON(f.Field) })

	class := classes[types.StructKind]
	class.Constructor("fields=None", func(c python.Call) value.Value {
		schema := Of(types.StructOf())
		if c.Given(0) {
			for field := range c.In.Iterate(c.Args[0]) {
				schema.add(field)
			}
		}
		return schema
	})
	class.Method("add", "field, data_type=None, nullable=True, metadata=None", func(c python.Call) value.Value {
		field := c.Args[0]
		if _, isName := field.(string); isName {
			field = newField(c, TypeOf(c.Args[1], "data_type"))
		}
		c.Self.(*DataType).add(field)
		return c.Self
	})
	names := func(c python.Call) value.Value { return value.ListOf(types.FieldNames(self(c).Fields)) }
	class.Method("fieldNames", "", names)
	class.Property("names", names)
	class.Property("fields", func(c python.Call) value.Value { return c.Self.(*DataType).fields() })
	class.Method("__len__", "", func(c python.Call) value.Value { return int64(len(self(c).Fields)) })
	class.Method("__iter__", "", func(c python.Call) value.Value {
		return c.In.NewIterator(slices.Values(c.Self.(*DataType).fields().Items))
	})
	class.Method("__getitem__", "key", fieldAt)
	class.Method("treeString", "maxDepth=2147483647", func(c python.Call) value.Value { return types.Tree(self(c).Fields, int(c.Int(0))) })
	class.Method("toDDL", "", func(c python.Call) value.Value { return types.SchemaDDL(self(c).Fields) })
	class.Method("toNullable", "", func(c python.Call) value.Value { return Of(self(c).AsNullable()) })
	class.Static("fromJson", "json", func(c python.Call) value.Value { return Of(fromJSON(c.In, c.Args[0], 0)) })
}

// DropMetadata notes that metadata was given which no DataFrame keeps. From then on, a field without any may once have had some.
func DropMetadata(in *python.Interpreter, note phrase.Phrase) {
	in.Note(note.String())
	*metadataDropped(in) = true
}

func metadataDropped(in *python.Interpreter) *bool {
	return driver.Local(driver.Of(in), fieldClass, func() *bool { return new(bool) })
}

func newField(c python.Call, t *types.Type) *structField {
	if c.Bool(3) {
		DropMetadata(c.In, "A field's metadata stays with its StructField: Shufflescope's DataFrames and their JSON schemas do not carry it.")
	}
	return &structField{types.Field{Name: c.Str(0), Type: t, Nullable: c.Bool(2)}, cmp.Or[value.Value](c.Args[3], value.NewDict())}
}

func (d *DataType) add(v value.Value) {
	field, ok := v.(*structField)
	if !ok {
		panic(value.Errorf("AssertionError", "fields should be a list of StructField").WithHint("Write each as StructField(\"name\", StringType())."))
	}
	d.Type = types.StructOf(append(slices.Clip(d.Type.Fields), field.Field)...)
	if given, isDict := field.metadata.(*value.Dict); d.metadata == nil || isDict && given.Len() > 0 {
		earlier := d.metadata
		d.metadata = map[string]value.Value{field.Name: field.metadata}
		maps.Copy(d.metadata, earlier)
	}
}

func (d *DataType) fields() *value.List {
	return value.ListOf(value.Mapped(d.Type.Fields, func(field types.Field) *structField {
		if d.metadata == nil {
			return &structField{Field: field}
		}
		return &structField{field, cmp.Or[value.Value](d.metadata[field.Name], value.NewDict())}
	}))
}

func fieldAt(c python.Call) value.Value {
	key, names := c.Args[0], types.FieldNames(self(c).Fields)
	if name, ok := key.(string); ok {
		if key = int64(slices.Index(names, name)); key == int64(-1) {
			panic(value.Errorf("PySparkKeyError", "[KEY_NOT_EXISTS] There is no field `%s`.", name).WithWordedHint(phrase.DidYouMean(name, names)))
		}
	}
	found := c.In.Index(c.Self.(*DataType).fields(), key)
	if several, ok := found.(*value.List); ok {
		return c.In.Call(classes[types.StructKind], several)
	}
	return found
}
