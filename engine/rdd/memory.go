package rdd

import (
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/memory"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// RowFormat is the binary form of a DataFrame's rows, whose bytes need no estimate.
type RowFormat interface {
	Size(row value.Tuple) int
	Append(data []byte, row value.Tuple) []byte
}

// rowObjects is what the JVM adds to the bytes of a row that it holds by itself.
const rowObjects = 56

// BlockSize is what a cached partition takes, serialized or not.
func (r *RDD) BlockSize(elements []value.Value, serialized bool, settings *memory.Settings) memory.Size {
	size, form, records := memory.Size{Elements: len(elements)}, settings.Serializer, elements
	if r.Unpack != nil { // to the JVM, PySpark's batches are bytes either way
		form, records = memory.Pickles, All(Unbatched(slices.Values(elements), r.Unpack))
	} else if !serialized {
		form = memory.Objects
	}
	size.Bytes = form.OfAll(records)
	if serialized && settings.Compresses {
		size.Bytes = form.Compressed(records, size.Bytes)
	}
	if r.Columns != nil {
		columns := r.Columns(elements)
		if serialized && settings.Compresses {
			columns.Bytes = min(columns.Bytes, size.Bytes)
		}
		return columns
	}
	return size
}

// ResultSize is what some of the RDD's records take on their way to the driver, and there. Only rows are compressed for it.
func (r *RDD) ResultSize(records []value.Value, settings *memory.Settings) memory.Results {
	size := memory.Results{Records: len(records)}
	switch {
	case r.Rows != nil:
		bytes := value.Sum(records, func(row value.Value) int64 { return int64(r.Rows.Size(row.(value.Tuple))) })
		size.Held = bytes + rowObjects*int64(len(records))
		size.Sent = memory.Shrunk(records, bytes, func(data []byte, row value.Value) []byte { return r.Rows.Append(data, row.(value.Tuple)) })
	case r.Unpack != nil:
		size.Sent = memory.Pickles.OfAll(records)
		size.Held = size.Sent
	default:
		size.Sent, size.Held = settings.Serializer.OfAll(records), memory.Objects.OfAll(records)
	}
	return size
}

// buffered passes records on to a shuffle's files. Unless the writer has a file open for each reducer, it holds them to sort them by reducer.
func (d *ShuffleDependency) buffered(t Task, records Records) Records {
	handle, _ := d.writer(d.RDD.context.Settings.BypassThreshold)
	account := t.Memory(d.Span)
	switch {
	case handle == bypassHandle:
		return records
	case d.Rows != nil:
		pages := account.Pages(trace.RowWriter)
		return pages.Drain(Noting(records, func(row value.Value) { pages.Add(d.Rows.Size(row.(value.Tuple))) }))
	case d.RDD.Unpack != nil:
		pages := account.Pages(trace.ObjectWriter)
		return pages.Drain(Noting(records, func(batch value.Value) {
			for _, record := range d.RDD.Unpack(batch) {
				pages.AddAs(memory.Pickles, record)
			}
		}))
	case d.Serializer == KryoSerializer:
		pages := account.Pages(trace.ObjectWriter)
		return pages.Drain(Noting(records, func(record value.Value) { pages.AddAs(memory.KryoBytes, record) }))
	}
	held := account.Collection(trace.ObjectWriter)
	return held.Drain(Noting(records, held.Add))
}

// Noting yields the records, each after note has seen it.
func Noting(records Records, note func(value.Value)) Records {
	return func(yield func(value.Value) bool) {
		records(func(record value.Value) bool {
			note(record)
			return yield(record)
		})
	}
}

// merged yields a map's entries. Its runs are sorted by the keys' hashes, so after a spill the keys come in that order.
func merged(table *jvm.Table[value.Value], held *memory.Collection) Records {
	held.Regroup()
	if !held.Spilled() {
		return held.Drain(Pairs(table.All()))
	}
	return held.Drain(byHash(table))
}

func byHash(table *jvm.Table[value.Value]) Records {
	entries := slices.Collect(Pairs(table.All()))
	SortStable(entries, func(record value.Value) value.Value { return int64(jvm.HashCode(keyOf(record))) }, jvm.Compare)
	return slices.Values(entries)
}

// SortHeld sorts a partition by a key, in a collection that may spill.
func SortHeld(t Task, records Records, held *memory.Collection, keyOf func(value.Value) value.Value, compare func(a, b value.Value) int) Records {
	sorted := All(Noting(records, held.Add))
	keys, positions := SortStable(sorted, keyOf, compare)
	held.ShowRuns(positions, func(place int) string { return t.Notation().Text(keys[place]) })
	return held.Drain(slices.Values(sorted))
}
