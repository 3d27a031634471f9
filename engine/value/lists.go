package value

// Mapped converts each item of a list.
func Mapped[A, B any](items []A, convert func(A) B) []B {
	converted := make([]B, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Sum adds up a measure of each item.
func Sum[T any, N int | int64 | float64](items []T, measure func(T) N) (total N) {
	for _, item := range items {
		total += measure(item)
	}
	return total
}
