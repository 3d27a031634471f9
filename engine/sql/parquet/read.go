package parquet

import (
	"iter"
	"slices"

	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// assembler builds the values of one part, from the columns below it that are asked for.
type assembler struct {
	*part
	// inner has nil for a field that the file lacks.
	inner   []*assembler
	cursors []*cursor
	// probe is read only for its levels, if none of a struct's fields are in the file.
	probe *cursor
}

// reading is the state that the columns of a row group share.
type reading struct {
	RowGroup
	// claimed is what the footer says that the columns unpack to, unpacked what they have so far, and held the bytes that their open pages take.
	claimed, unpacked, held int64
	// entries counts those of the current row's arrays and maps.
	entries int64
}

// valueBytes is about what a decoded value takes in memory.
const valueBytes = 32

// Read yields the rows with these fields, which are matched by name. One that is not wanted, or that the file lacks, is NULL.
// A nil wanted means all.
func (g RowGroup) Read(fields []types.Field, wanted []bool) iter.Seq[types.Row] {
	return func(yield func(types.Row) bool) {
		r := &reading{RowGroup: g}
		columns := make([]*assembler, len(fields))
		for i, field := range fields {
			if wanted == nil || wanted[i] {
				columns[i] = r.field(g.file.root, field)
			}
		}
		for range g.Rows {
			if r.entries = 0; !yield(r.row(columns, 0)) {
				return
			}
		}
	}
}

func (f *File) find(within *part, name string) *part {
	i := slices.IndexFunc(within.parts, func(p *part) bool { return p.name == name })
	if i < 0 {
		i = slices.IndexFunc(within.parts, func(p *part) bool { return f.Rules.Fold(p.name) == f.Rules.Fold(name) })
	}
	if i < 0 {
		return nil
	}
	return within.parts[i]
}

func (r *reading) field(within *part, field types.Field) *assembler {
	if p := r.file.find(within, field.Name); p != nil {
		return r.assemble(p, field.Type)
	}
	return nil
}

func (r *reading) assemble(p *part, t *types.Type) *assembler {
	a := &assembler{part: p}
	switch {
	case p.column != nil:
		decode := r.file.decoderOf(p.column, t)
		if decode == nil {
			panic(r.file.mismatch(p, t))
		}
		a.cursors = []*cursor{r.open(p.column, decode)}
	case p.kind != t.Kind:
		panic(r.file.mismatch(p, t))
	case p.kind == types.ArrayKind:
		a.inner = []*assembler{r.assemble(p.parts[0], t.Element)}
	case p.kind == types.MapKind:
		a.inner = []*assembler{r.assemble(p.parts[0], t.Key), r.assemble(p.parts[1], t.Element)}
	default:
		a.inner = value.Mapped(t.Fields, func(field types.Field) *assembler { return r.field(p, field) })
	}
	for _, inner := range a.inner {
		if inner != nil {
			a.cursors = append(a.cursors, inner.cursors...)
		}
	}
	if len(a.cursors) == 0 {
		a.probe = r.open(p.first(), r.file.decoderOf(p.first(), types.Null))
		a.cursors = []*cursor{a.probe}
	}
	return a
}

func (f *File) mismatch(p *part, t *types.Type) *value.Exception {
	return value.Errorf("SparkException", "[FAILED_READ_FILE.PARQUET_COLUMN_DATA_TYPE_MISMATCH] In %s, `%s` is %s and not %s.", f.name, p.name, f.typeOf(p, nil).SQL(), t.SQL()).
		WithHint("Read it as it is stored, and then cast it.")
}

func (r *reading) row(fields []*assembler, depth uint8) types.Row {
	row := make(types.Row, len(fields))
	for i, field := range fields {
		if field != nil {
			row[i] = r.next(field, depth)
		}
	}
	return row
}

// next builds one value of a part that lies within so many arrays and maps.
func (r *reading) next(a *assembler, depth uint8) any {
	lead := a.cursors[0]
	if a.column != nil {
		return lead.take()
	}
	definition := lead.definition()
	if definition < a.present {
		a.skip()
		return nil
	}
	if a.kind == types.StructKind {
		row := r.row(a.inner, depth)
		for more := a.probe != nil; more; more = lead.repetition() > depth {
			lead.take()
		}
		return row
	}
	lists := [2]types.Array{{}, {}}
	if definition < a.item.definition {
		a.skip()
	}
	for more := definition >= a.item.definition; more; more = lead.repetition() >= a.item.repetition {
		r.entries++
		r.file.afford(r.entries * valueBytes)
		for i, inner := range a.inner {
			lists[i] = append(lists[i], r.next(inner, a.item.repetition))
		}
	}
	if a.kind == types.MapKind {
		return &types.Map{Keys: lists[0], Values: lists[1]}
	}
	return lists[0]
}

// skip passes the one entry that each column has for a null or an empty value.
func (a *assembler) skip() {
	for _, c := range a.cursors {
		c.take()
	}
}
