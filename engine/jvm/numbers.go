package jvm

import (
	"math"

	"shufflescope/engine/value"
)

// The JVM's numbers other than Int and Double, which are int64 and float64.
type (
	Long  int64
	Short int16
	Byte  int8
	Float float32
	// Char is one unit of UTF-16.
	Char uint16
)

// Widened returns any whole number as an int64, a Float as a float64, and other values as they are.
func Widened(v value.Value) value.Value {
	switch n := v.(type) {
	case Long:
		return int64(n)
	case Char:
		return int64(n)
	case Short:
		return int64(n)
	case Byte:
		return int64(n)
	case Float:
		return float64(n)
	}
	return v
}

func (n Long) HashCode() int32  { return longHash(int64(n)) }
func (n Short) HashCode() int32 { return int32(n) }
func (n Byte) HashCode() int32  { return int32(n) }
func (n Char) HashCode() int32  { return int32(n) }
func (n Float) HashCode() int32 { return int32(math.Float32bits(float32(n))) }

func (n Long) Repr() string  { return value.Repr(int64(n)) }
func (n Short) Repr() string { return value.Repr(int64(n)) }
func (n Byte) Repr() string  { return value.Repr(int64(n)) }
func (n Char) Repr() string  { return value.Repr(string(rune(n))) }
func (n Float) Repr() string { return FloatText(float64(n), 32) }
