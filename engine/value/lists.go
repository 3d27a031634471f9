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

// TupleOf returns a tuple of items of any one type.
func TupleOf[T any](items []T) Tuple { return Mapped(items, func(item T) Value { return item }) }

// ListOf returns a list of items of any one type.
func ListOf[T any](items []T) *List { return NewList(TupleOf(items)...) }
