package value

// Remainder is a % b. Many processors divide 32 bits several times as fast as 64, and most numbers are that short.
func Remainder(a, b int64) int64 {
	if a == int64(int32(a)) && b == int64(int32(b)) {
		return int64(int32(a) % int32(b))
	}
	return a % b
}
