package value

import "slices"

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

// Total adds up numbers.
func Total[N int | int64 | float64](numbers []N) N { return Sum(numbers, func(n N) N { return n }) }

// Median is the middle of some numbers, or halfway between the middle two.
func Median[N int | int64 | float64](numbers []N) float64 {
	sorted := slices.Sorted(slices.Values(numbers))
	return float64(sorted[len(sorted)/2]+sorted[(len(sorted)-1)/2]) / 2
}

// Tabulated makes an item for each position from 0 up to count.
func Tabulated[T any](count int, item func(i int) T) []T {
	items := make([]T, count)
	for i := range items {
		items[i] = item(i)
	}
	return items
}

// Split parts the items that pass a test from those that do not.
func Split[T any](items []T, holds func(T) bool) (yes, no []T) {
	for _, item := range items {
		if holds(item) {
			yes = append(yes, item)
		} else {
			no = append(no, item)
		}
	}
	return yes, no
}

// Kept lists the items that pass a test.
func Kept[T any](items []T, holds func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !holds(item) })
}

// CountOf is how often an item comes in a list.
func CountOf[T comparable](items []T, wanted T) int {
	return len(Kept(items, func(item T) bool { return item == wanted }))
}

// Distinct keeps the first of equal items in a short list.
func Distinct[T comparable](items []T) (kept []T) {
	for _, item := range items {
		if !slices.Contains(kept, item) {
			kept = append(kept, item)
		}
	}
	return kept
}
