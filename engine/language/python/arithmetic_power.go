package python

import (
	"math"
	"math/big"
	"strconv"

	"shufflescope/engine/value"
	"shufflescope/engine/value/numeric"
)

// raiseNumber returns a ** b.
func raiseNumber(a, b value.Value) (value.Value, bool) {
	if x, y, ok := smalls(a, b); ok && y >= 0 && y < 64 && int64(magnitude(x))*y < 64 {
		product := int64(1)
		for range y {
			product *= x
		}
		return value.Box(product), true
	}
	if x, y, ok := bigs(a, b); ok && y.Sign() >= 0 {
		exponent, _ := y.Float64()
		checkBits(float64(x.BitLen()-1) * exponent)
		return value.Int(new(big.Int).Exp(x, y, nil)), true
	}
	if !isNumber(a) || !isNumber(b) {
		return nil, false
	}
	x, _ := toFloat(a)
	y, _ := toFloat(b)
	finite := !math.IsInf(x, 0) && !math.IsInf(y, 0)
	result := numeric.Pow(x, y)
	switch {
	case !finite || math.IsNaN(y):
	case x == 0 && y < 0:
		panic(byZero("0.0 cannot be raised to a negative power"))
	case x < 0 && y != math.Floor(y):
		panic(value.Unsupported("Shufflescope does not support complex numbers").WithHint("A negative number to a fractional power is one."))
	case math.IsInf(result, 0):
		tooLarge := value.Errorf("OverflowError", "(34, 'Numerical result out of range')")
		tooLarge.Args = value.Tuple{int64(34), "Numerical result out of range"}
		panic(tooLarge)
	}
	return result, true
}

// maxModularBits keeps one modular power, which cannot be interrupted, under a second.
const maxModularBits = 8192

// powerModulo returns pow(a, b, m).
func powerModulo(a, b, m value.Value) (value.Value, bool) {
	x, y, ok := bigs(a, b)
	modulus, isInt := value.AsBig(m)
	switch {
	case !ok || !isInt:
		return nil, false
	case modulus.Sign() == 0:
		panic(value.ValueError("pow() 3rd argument cannot be 0"))
	case max(y.BitLen(), modulus.BitLen()) > maxModularBits:
		panic(value.OverLimit("pow() has an exponent or a modulus of more than {{.maxModularBits}} bits, which is the limit", "maxModularBits", maxModularBits))
	}
	size := new(big.Int).Abs(modulus)
	result := new(big.Int).Exp(new(big.Int).Mod(x, size), y, size)
	if result == nil {
		panic(value.ValueError("base is not invertible for the given modulus"))
	}
	return moduloNumbers(value.Int(result), m)
}

// roundNumber returns round(v, digits). A tie in the exact value goes to the even neighbour.
func roundNumber(v value.Value, digits int64) (value.Value, bool) {
	f, isFloat := v.(float64)
	if !isFloat {
		n, ok := value.AsBig(v)
		if !ok || digits >= 0 {
			return plusNumber(v)
		}
		return value.Int(roundToTens(new(big.Rat).SetInt(n), -max(digits, -int64(n.BitLen())-1))), true
	}
	const mostDigits = 330 // beyond the smallest and the largest float
	switch {
	case math.IsInf(f, 0) || math.IsNaN(f) || digits > mostDigits:
		return f, true
	case digits >= 0:
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(f, 'f', int(digits), 64), 64)
		return rounded, true
	}
	rounded, _ := roundToTens(new(big.Rat).SetFloat64(f), -max(digits, -mostDigits)).Float64()
	if math.IsInf(rounded, 0) {
		panic(value.Errorf("OverflowError", "rounded value too large to represent"))
	}
	return math.Copysign(rounded, f), true
}

func roundToTens(x *big.Rat, zeros int64) *big.Int {
	unit := new(big.Int).Exp(big.NewInt(10), big.NewInt(zeros), nil)
	return unit.Mul(unit, numeric.NearestQuotient(x.Num(), new(big.Int).Mul(unit, x.Denom())))
}
