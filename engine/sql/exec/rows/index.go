package rows

import (
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

// Key is the key of the row last read. It is used again for the next.
type Key struct {
	Values types.Row
	fields expr.Fields
}

// NewKey compiles a key of the input's rows.
func NewKey[T expr.Expr](keys []T, in Input) *Key {
	return &Key{make(types.Row, len(keys)), expr.CompileFields(keys, in.Columns, in.Env)}
}

// Read works out a row's key, and reports whether no part of it is null.
func (k *Key) Read(row types.Row) (complete bool) { return k.fields.Fill(k.Values, row) }

// Index numbers distinct keys from 0, in the order they are added. Its zero value is empty.
type Index struct {
	// A key that is one whole number, as most are, needs no encoding.
	numbers map[int64]int32
	encoded map[string]int32
	scratch []byte
}

// Len is the number of keys.
func (x *Index) Len() int { return len(x.numbers) + len(x.encoded) }

// Find returns a key's number.
func (x *Index) Find(key types.Row) (number int, found bool) {
	if whole, ok := wholeNumber(key); ok {
		at, found := x.numbers[whole]
		return int(at), found
	}
	x.scratch = x.scratch[:0]
	for _, v := range key {
		x.scratch = types.AppendKey(x.scratch, v)
	}
	at, found := x.encoded[string(x.scratch)]
	return int(at), found
}

// Add is Find, and gives a new key the next number.
func (x *Index) Add(key types.Row) (number int, isNew bool) {
	if number, found := x.Find(key); found {
		return number, false
	}
	if number = x.Len(); number == 0 {
		x.numbers, x.encoded = map[int64]int32{}, map[string]int32{}
	}
	if whole, ok := wholeNumber(key); ok {
		x.numbers[whole] = int32(number)
	} else {
		x.encoded[string(x.scratch)] = int32(number)
	}
	return number, true
}

func wholeNumber(key types.Row) (whole int64, ok bool) {
	if len(key) == 1 {
		whole, ok = key[0].(int64)
	}
	return whole, ok
}
