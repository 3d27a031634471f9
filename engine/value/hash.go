package value

import (
	"encoding/binary"
	"math"
	"math/big"
	"math/bits"
	"unicode/utf8"
)

// Numbers hash to their value modulo this prime, so that equal numbers of different types hash alike.
const hashModulus = 1<<61 - 1

// Hash returns CPython 3.12's hash(v) under PYTHONHASHSEED=0. A list, dict or set throws TypeError.
func Hash(v Value) int64 { return hash(v, newWalk()) }

func hash(v Value, w walk) int64 {
	if h := rawHash(v, w); h != -1 {
		return h
	}
	return -2
}

func rawHash(v Value, w walk) int64 {
	switch v := v.(type) {
	case nil:
		return 0xfca86420
	case int64, bool:
		n, _ := AsInt(v)
		return n % hashModulus
	case *big.Int:
		return new(big.Int).Rem(v, big.NewInt(hashModulus)).Int64()
	case float64:
		return hashFloat(v)
	case string:
		if isASCII(v) {
			return sipHash13(v)
		}
		return sipHash13(string(codePoints(v)))
	case Bytes:
		return sipHash13(string(v))
	case Tuple:
		return hashTuple(v, w.deeper())
	case *List, *Dict:
		panic(unhashable(v))
	case hasher:
		return v.Hash()
	case TupleLike:
		return hashTuple(v.Tuple(), w.deeper())
	}
	// CPython hashes the address. Runs must repeat, so the type stands in for it.
	return Hash(TypeName(v))
}

func unhashable(v Value) *Exception {
	return Errorf("TypeError", "unhashable type: '%s'", TypeName(v)).
		WithHint("A key must be a value that cannot change, such as a tuple or a frozenset.")
}

func hashFloat(f float64) int64 {
	switch {
	case math.IsNaN(f):
		return 0
	case math.IsInf(f, 0):
		return int64(math.Copysign(314159, f))
	case f < 0:
		return -hashFloat(-f)
	}
	fraction, exponent := math.Frexp(f)
	mantissa := uint64(fraction * (1 << 53))
	// Multiplying by a power of two modulo 2^61 - 1 rotates 61 bits.
	shift := ((exponent-53)%61 + 61) % 61
	return int64(mantissa<<shift&hashModulus | mantissa>>(61-shift))
}

// hashTuple runs one xxHash64 round for each item.
func hashTuple(items Tuple, w walk) int64 {
	const prime1, prime2, prime5 uint64 = 11400714785074694791, 14029467366897019727, 2870177450012600261
	sum := prime5
	for _, item := range items {
		sum = bits.RotateLeft64(sum+uint64(hash(item, w))*prime2, 31) * prime1
	}
	sum += uint64(len(items)) ^ prime5 ^ 3527539
	if int64(sum) == -1 {
		return 1546275796
	}
	return int64(sum)
}

func isASCII(s string) bool { return utf8.RuneCountInString(s) == len(s) }

// codePoints lays s out as CPython stores it: one, two or four bytes for every character.
func codePoints(s string) []byte {
	width := 1
	for _, r := range s {
		if r > 0xffff {
			width = 4
		} else if r > 0xff {
			width = max(width, 2)
		}
	}
	data := make([]byte, 0, len(s)*width)
	for _, r := range s {
		for i := range width {
			data = append(data, byte(r>>(8*i)))
		}
	}
	return data
}

// sipHash13 is SipHash-1-3 with a key of zeros, except that no data hashes to 0.
func sipHash13(data string) int64 {
	if len(data) == 0 {
		return 0
	}
	s := sipState{0x736f6d6570736575, 0x646f72616e646f6d, 0x6c7967656e657261, 0x7465646279746573}
	last := uint64(len(data)) << 56
	for ; len(data) >= 8; data = data[8:] {
		s.absorb(binary.LittleEndian.Uint64([]byte(data[:8])))
	}
	for i := range len(data) {
		last |= uint64(data[i]) << (8 * i)
	}
	s.absorb(last)
	s.c ^= 0xff
	for range 3 {
		s.round()
	}
	return int64(s.a ^ s.b ^ s.c ^ s.d)
}

type sipState struct{ a, b, c, d uint64 }

func (s *sipState) absorb(word uint64) {
	s.d ^= word
	s.round()
	s.a ^= word
}

func (s *sipState) round() {
	s.a += s.b
	s.b = bits.RotateLeft64(s.b, 13) ^ s.a
	s.a = bits.RotateLeft64(s.a, 32)
	s.c += s.d
	s.d = bits.RotateLeft64(s.d, 16) ^ s.c
	s.a += s.d
	s.d = bits.RotateLeft64(s.d, 21) ^ s.a
	s.c += s.b
	s.b = bits.RotateLeft64(s.b, 17) ^ s.c
	s.c = bits.RotateLeft64(s.c, 32)
}
