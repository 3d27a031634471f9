package jvm

import (
	"math"
	"slices"
	"strconv"
	"unicode/utf16"

	"shufflescope/engine/value"
)

const longestTuple = 22

// tupleStates holds the Murmur3 state after the class name of each TupleN.
var tupleStates = func() (states [longestTuple + 1]int32) {
	for n := range states {
		states[n] = Mix(productSeed, stringHash("Tuple"+strconv.Itoa(n)))
	}
	return states
}()

type hashed interface{ HashCode() int32 }

// HashCode is key.hashCode. A key with no Scala counterpart is hashed by its repr.
func HashCode(key value.Value) int32 {
	switch key := key.(type) {
	case nil:
		return 0
	case string:
		return stringHash(key)
	case int64:
		if key == int64(int32(key)) {
			return int32(key)
		}
		return longHash(key)
	case float64:
		return longHash(doubleBits(key))
	case bool:
		if key {
			return 1231
		}
		return 1237
	case value.Tuple:
		if len(key) <= longestTuple {
			return tupleHash(key)
		}
	case *value.List:
		return SeqHash(key.Items)
	case hashed:
		return key.HashCode()
	}
	return stringHash(value.Repr(key))
}

// HasScalaHash reports whether HashCode knows what the JVM would give for the key.
func HasScalaHash(key value.Value) bool {
	lacking := func(item value.Value) bool { return !HasScalaHash(item) }
	switch key := key.(type) {
	case nil, string, int64, float64, bool:
		return true
	case hashed:
		addressed, may := key.(interface{ HashesByAddress() bool })
		return !may || !addressed.HashesByAddress()
	case value.Tuple:
		return len(key) > 0 && len(key) <= longestTuple && !slices.ContainsFunc(key, lacking)
	case *value.List:
		return !slices.ContainsFunc(key.Items, lacking)
	}
	return false
}

// pairHashCode is the hashCode of the Tuple2 (first, second).
func pairHashCode(first int, second value.Value) int32 {
	return Finish(Mix(Mix(tupleStates[2], int32(first)), ValueHash(second)), 2)
}

func stringHash(text string) int32 {
	var hash int32
	for _, r := range text {
		if r > 0xFFFF {
			high, low := utf16.EncodeRune(r)
			hash, r = hash*31+high, low
		}
		hash = hash*31 + r
	}
	return hash
}

func longHash(n int64) int32 { return int32(n) ^ int32(n>>32) }

func doubleBits(x float64) int64 {
	if math.IsNaN(x) {
		return 0x7FF8000000000000
	}
	return int64(math.Float64bits(x))
}

const productSeed = 0xCAFEBABE - 1<<32

func tupleHash(items value.Tuple) int32 { return fieldsHash(tupleStates[len(items)], items) }

// CaseClassHash mixes the class's name and then its fields, as a tuple's hash does.
func CaseClassHash(class string, fields []value.Value) int32 {
	if len(fields) == 0 {
		return stringHash(class)
	}
	return fieldsHash(Mix(productSeed, stringHash(class)), fields)
}

// UnorderedHash is that of a Set or a Map, by that name, whose entries are pairs.
func UnorderedHash(class string, members []value.Value) int32 {
	var sum, parity, product int32 = 0, 0, 1
	for _, member := range members {
		hash := ValueHash(member)
		sum, parity, product = sum+hash, parity^hash, product*(hash|1)
	}
	return Finish(Mix(Mix(stringHash(class), sum), parity)^scrambled(product), len(members))
}

func fieldsHash(state int32, items []value.Value) int32 {
	for _, item := range items {
		state = Mix(state, ValueHash(item))
	}
	return Finish(state, len(items))
}

// SeqHash hashes evenly spaced elements by their ends and step, so that a Range equals its Seq.
func SeqHash(items []value.Value) int32 {
	seed := stringHash("Seq")
	state, evenlySpaced := seed, len(items) > 1
	var first, step, previous int32
	for i, item := range items {
		hash := ValueHash(item)
		switch {
		case i == 0:
			first = hash
		case i == 1:
			step = hash - previous
		case hash-previous != step || step == 0:
			evenlySpaced = false
		}
		state, previous = Mix(state, hash), hash
	}
	if evenlySpaced {
		return Finish(Mix(Mix(Mix(seed, first), step), previous), 0)
	}
	return Finish(state, len(items))
}

// ValueHash is Scala's ##, under which numbers of equal value hash alike.
func ValueHash(item value.Value) int32 {
	item = Widened(item)
	x, isDouble := item.(float64)
	switch {
	case isDouble && x == math.Trunc(x) && math.Abs(x) < 1<<63:
		return HashCode(int64(x))
	case isDouble && float64(float32(x)) == x:
		return int32(math.Float32bits(float32(x)))
	}
	return HashCode(item)
}

// equals is a.equals(b), under which 1, 1.0 and True are three keys.
func equals(a, b value.Value) bool {
	switch a := a.(type) {
	case nil, string, int64, bool, Long, Char:
		return a == b
	case float64:
		b, isDouble := b.(float64)
		return isDouble && doubleBits(a) == doubleBits(b)
	case value.Tuple:
		b, isTuple := b.(value.Tuple)
		return isTuple && slices.EqualFunc(a, b, EqualInValue)
	}
	return value.Equal(a, b)
}

// EqualInValue is Scala's ==, under which 1 is 1.0 but still not True.
func EqualInValue(a, b value.Value) bool {
	a, b = Widened(a), Widened(b)
	if x, isNumber := asDouble(a); isNumber {
		_, aIsDouble := a.(float64)
		_, bIsDouble := b.(float64)
		if y, isNumber := asDouble(b); isNumber && (aIsDouble || bIsDouble) {
			return x == y
		}
	}
	return equals(a, b)
}

func asDouble(v value.Value) (float64, bool) {
	switch v := v.(type) {
	case int64:
		return float64(v), true
	case float64:
		return v, true
	}
	return 0, false
}
