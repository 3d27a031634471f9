package jvm

import (
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"
)

// FloatText is Java's toString: plain from 0.001 up to 10^7, and 1.0E7 beyond.
func FloatText(f float64, bitSize int) string {
	withPoint := func(digits string) string {
		if strings.Contains(digits, ".") {
			return digits
		}
		return digits + ".0"
	}
	switch size := math.Abs(f); {
	case f != f:
		return "NaN"
	case math.IsInf(f, 1):
		return "Infinity"
	case math.IsInf(f, -1):
		return "-Infinity"
	case size == 0 || size >= 1e-3 && size < 1e7:
		return withPoint(strconv.FormatFloat(f, 'f', -1, bitSize))
	}
	digits, exponent, _ := strings.Cut(scientific(f, bitSize), "e")
	power, _ := strconv.Atoi(exponent)
	return withPoint(digits) + "E" + strconv.Itoa(power)
}

// scientific has the fewest digits that tell a number from its neighbours. But Java 17 prints a whole
// number that fits a long from its exact digits, and drops only those that lie well below its precision.
func scientific(f float64, bitSize int) string {
	if f != math.Trunc(f) || math.Abs(f) >= 1<<63 {
		return strconv.FormatFloat(f, 'e', -1, bitSize)
	}
	spareBits := bits.Len64(uint64(math.Abs(f))) - 2 - map[int]int{32: 24, 64: 53}[bitSize]
	unit := uint64(math.Pow10(int(float64(max(0, spareBits)) * math.Ln2 / math.Ln10)))
	whole := strconv.FormatUint((uint64(math.Abs(f))+unit/2)/unit*unit, 10)
	digits := strings.TrimRight(strings.TrimRight(whole[:1]+"."+whole[1:], "0"), ".")
	return fmt.Sprintf("%s%se%d", map[bool]string{true: "-"}[f < 0], digits, len(whole)-1)
}
