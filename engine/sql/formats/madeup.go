package formats

import (
	"bytes"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"path"
	"slices"
	"strings"

	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

const (
	// madeUpName marks a file of made-up rows, wherever its workspace travels.
	madeUpName = "made-up-rows"
	madeUpRows = 60
	// Few different values give groups and joins something to do.
	madeUpKeys = 12
)

func isMadeUp(name string) bool { return strings.HasPrefix(path.Base(name), madeUpName+".") }

// makeUp returns a file of invented rows that the source would read with its schema and options, or nil if there can be none.
func makeUp(source Source) (file *workspace.File) {
	if len(source.Schema) == 0 {
		return nil
	}
	defer value.IgnoreException()
	name, format := formatNamed(source.Format)
	o := newOptions(source.Options, source.Conf, name, source.Warn)
	corrupt := o.text("columnNameOfCorruptRecord", "_corrupt_record")
	columns := slices.DeleteFunc(slices.Clone(source.Schema), func(column types.Field) bool { return column.Name == corrupt })
	seed := fnv.New64()
	seed.Write([]byte(types.StructOf(columns...).String()))
	random, rows := rand.New(rand.NewPCG(seed.Sum64(), 0)), make([]types.Row, madeUpRows)
	for i := range rows {
		rows[i] = invent(random, types.Field{Type: types.StructOf(columns...)}, i).(types.Row)
	}
	data := format.newEncoder(o, columns)(rows)
	if name == "json" && o.flag("multiLine", false) {
		data = slices.Concat([]byte("["), bytes.ReplaceAll(bytes.TrimSpace(data), []byte("\n"), []byte(",\n")), []byte("]\n"))
	}
	return &workspace.File{Name: madeUpName + "." + name, Data: data}
}

func invent(random *rand.Rand, field types.Field, row int) any {
	const firstDay = 19_723 // 2024-01-01
	t, name := field.Type, strings.ToLower(field.Name)
	key, isKey := 1+random.IntN(madeUpKeys), strings.HasSuffix(name, "id") || strings.HasSuffix(name, "key")
	if name == "id" {
		key = row + 1
	}
	inner := func(t *types.Type) any { return invent(random, types.Field{Name: field.Name, Type: t}, row) }
	switch {
	case t == types.Boolean:
		return key%2 == 0
	case t.IsIntegral() && isKey, t.Kind == types.YearMonthKind:
		return int64(key)
	case t.IsIntegral():
		return 1 + random.Int64N(100)
	case t.IsFloating():
		return float64(1+random.IntN(400)) / 4
	case t.Kind == types.DecimalKind:
		bound := int64(1)
		for range min(t.Precision, t.Scale+2, 18) {
			bound *= 10
		}
		return types.NewDecimal(random.Int64N(bound), t.Scale)
	case t == types.String && isKey:
		return fmt.Sprint(key)
	case t == types.String:
		return fmt.Sprint(field.Name, "_", key)
	case t == types.Binary:
		return value.Bytes(fmt.Sprint(key))
	case t == types.Date:
		return types.Days(firstDay + random.IntN(90))
	case t.IsTimestamp():
		return types.Micros(firstDay*types.MicrosPerDay + random.Int64N(90*86_400)*types.MicrosPerSecond)
	case t.Kind == types.DayTimeKind:
		return int64(key) * types.MicrosPerDay
	case t.Kind == types.ArrayKind:
		return types.Array{inner(t.Element), inner(t.Element)}[:1+key%2]
	case t.Kind == types.MapKind:
		return &types.Map{Keys: types.Array{inner(t.Key)}, Values: types.Array{inner(t.Element)}}
	case t.Kind == types.StructKind:
		return types.Row(value.Mapped(t.Fields, func(field types.Field) any { return invent(random, field, row) }))
	}
	return nil
}
