package value

import "unsafe"

// naturals has the ints that counts and keys usually are, since Go allocates to put any other in an interface.
var naturals [1 << 17]int64

func init() {
	for n := range naturals {
		naturals[n] = int64(n)
	}
}

// Box returns n as a Value, without allocating if it is small.
func Box(n int64) Value {
	if uint64(n) < uint64(len(naturals)) {
		return storedAt(int64(0), unsafe.Pointer(&naturals[n]))
	}
	return n
}

// Boxer makes the commonest values several to an allocation, for loops that make
// millions. They are ordinary values, except that one keeps its neighbours in
// memory. The zero Boxer is ready for use by one goroutine.
type Boxer struct {
	ints    []int64
	strings []string
	letters []byte
	pairs   []pair
}

type pair struct {
	tuple Tuple
	items [2]Value
}

// Int returns n as a Value.
func (b *Boxer) Int(n int64) Value {
	var place *int64
	if uint64(n) < uint64(len(naturals)) {
		place = &naturals[n]
	} else {
		place = take(&b.ints, 64)
		*place = n
	}
	return storedAt(int64(0), unsafe.Pointer(place))
}

// Str returns s as a Value.
func (b *Boxer) Str(s string) Value {
	place := take(&b.strings, 16)
	*place = s
	return storedAt("", unsafe.Pointer(place))
}

// Text returns a copy of text as a str.
func (b *Boxer) Text(text []byte) Value {
	const short, room = 32, 128
	if len(text) == 0 || len(text) > short {
		return string(text)
	}
	if len(text) > len(b.letters) {
		b.letters = make([]byte, room)
	}
	s := unsafe.String(&b.letters[0], copy(b.letters, text))
	b.letters = b.letters[len(s):]
	return b.Str(s)
}

// Pair returns a tuple of two. One that holds other objects gets no neighbours,
// since through those it could keep any number of dead pairs in memory.
func (b *Boxer) Pair(first, second Value) Value {
	var place *pair
	if isScalar(first) && isScalar(second) {
		place = take(&b.pairs, 9)
	} else {
		place = new(pair)
	}
	place.items[0], place.items[1], place.tuple = first, second, place.items[:]
	return storedAt(Tuple(nil), unsafe.Pointer(&place.tuple))
}

func isScalar(v Value) bool {
	switch v.(type) {
	case int64, string, float64:
		return true
	}
	return false
}

// take returns the first free place, and allocates count more if there is none.
func take[T any](free *[]T, count int) *T {
	if len(*free) == 0 {
		*free = make([]T, count)
	}
	place := &(*free)[0]
	*free = (*free)[1:]
	return place
}

// storedAt returns the value at a place that never changes again, and that has the example's type.
// An interface is a type and a pointer, and Go's own conversion would point to a new copy.
func storedAt(example Value, place unsafe.Pointer) Value {
	(*[2]unsafe.Pointer)(unsafe.Pointer(&example))[1] = place
	return example
}
