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
	// A key that is one whole number or one text, as most are, needs no encoding.
	numbers map[int64]int32
	texts   map[string]int32
	encoded map[string]int32
	// latest is the last text that was added or met again. Sorted rows repeat it.
	latest       string
	latestNumber int
}

// Len is the number of keys.
func (x *Index) Len() int { return len(x.numbers) + len(x.texts) + len(x.encoded) }

// Find returns a key's number. It changes nothing, so tasks can share an index.
func (x *Index) Find(key types.Row) (number int, found bool) {
	var at int32
	switch only := onlyField(key).(type) {
	case int64:
		at, found = x.numbers[only]
	case string:
		at, found = x.texts[only]
	default:
		var room [128]byte
		at, found = x.encoded[string(encode(room[:0], key))]
	}
	return int(at), found
}

// Add is Find, and gives a new key the next number.
func (x *Index) Add(key types.Row) (number int, isNew bool) {
	text, isText := onlyField(key).(string)
	if isText && len(x.texts) > 0 && text == x.latest {
		return x.latestNumber, false
	}
	number, found := x.Find(key)
	if !found {
		number = x.insert(key)
	}
	if isText {
		x.latest, x.latestNumber = text, number
	}
	return number, !found
}

func (x *Index) insert(key types.Row) (number int) {
	if number = x.Len(); number == 0 {
		x.numbers, x.texts, x.encoded = map[int64]int32{}, map[string]int32{}, map[string]int32{}
	}
	switch only := onlyField(key).(type) {
	case int64:
		x.numbers[only] = int32(number)
	case string:
		x.texts[only] = int32(number)
	default:
		x.encoded[string(encode(nil, key))] = int32(number)
	}
	return number
}

func encode(bytes []byte, key types.Row) []byte {
	for _, v := range key {
		bytes = types.AppendKey(bytes, v)
	}
	return bytes
}

func onlyField(key types.Row) any {
	if len(key) == 1 {
		return key[0]
	}
	return nil
}
