package rdd

import (
	"iter"
	"slices"

	"shufflescope/engine/value"
)

// KeepFirst merges two values by dropping the second.
func KeepFirst(first, _ value.Value) value.Value { return first }

// Identity returns its argument.
func Identity(v value.Value) value.Value { return v }

// Pair makes a (key, value) record.
func Pair(key, v value.Value) value.Value { return value.Tuple{key, v} }

// keyAndValue takes a record apart, or explains why a keyed operator cannot.
func keyAndValue(record value.Value) (key, v value.Value) {
	pair, isTuple := value.AsTuple(record)
	if !isTuple || len(pair) != 2 {
		panic(NotAPair("TypeError", record))
	}
	return pair[0], pair[1]
}

// NotAPair is the error for a record that a keyed operator cannot take apart.
func NotAPair(errorType string, record value.Value) error {
	return value.Errorf(errorType, "the record %s is not a (key, value) pair, and Spark needs a key to know where a record belongs", Text(record)).
		WithHint("Make each record a tuple of two first, for example with .map(lambda x: (x, 1)).")
}

// UnhashableKey is the error for a key that can change, such as a list.
func UnhashableKey(key value.Value) error {
	return value.TypeError("unhashable type: '%s'", value.TypeName(key)).
		WithHint("Spark sends a record to the partition given by its key's hash, and {{.value}} has no hash that follows from its content. Make the key a tuple, as in tuple(key).", "value", Text(key))
}

func keyOf(record value.Value) value.Value {
	key, _ := keyAndValue(record)
	return key
}

func valueOf(record value.Value) value.Value {
	_, v := keyAndValue(record)
	return v
}

// withNull turns a record into a key, so that keyed operators can serve for whole records.
func withNull(record value.Value) value.Value { return Pair(record, nil) }

func extend(list value.Value, items ...value.Value) value.Value {
	group := list.(*value.List)
	group.Items = append(group.Items, items...)
	return group
}

// Pairs yields a table's entries as (key, value) records.
func Pairs(entries iter.Seq2[value.Value, value.Value]) Records {
	return func(yield func(value.Value) bool) {
		for key, combiner := range entries {
			if !yield(Pair(key, combiner)) {
				return
			}
		}
	}
}

// Copies yields stored records so that no function can change the stored ones.
func Copies(stored []value.Value) Records {
	return Mapped(slices.Values(stored), value.Copy)
}

// All reads a whole partition. It doubles its room, where append would copy a long one many times over.
func All(records Records) (all []value.Value) {
	for record := range records {
		if len(all) == cap(all) {
			all = slices.Grow(all, len(all))
		}
		all = append(all, record)
	}
	return all
}

// Single yields one record.
func Single(record value.Value) Records {
	return func(yield func(value.Value) bool) { yield(record) }
}

// Mapped yields f of each record.
func Mapped(records Records, f func(value.Value) value.Value) Records {
	return func(yield func(value.Value) bool) {
		for record := range records {
			if !yield(f(record)) {
				return
			}
		}
	}
}

// Filtered yields the records that keep accepts.
func Filtered(records Records, keep func(value.Value) bool) Records {
	return func(yield func(value.Value) bool) {
		for record := range records {
			if keep(record) && !yield(record) {
				return
			}
		}
	}
}

// Expanded yields all that expand makes of each record.
func Expanded(records Records, expand func(value.Value) Records) Records {
	return func(yield func(value.Value) bool) {
		// A range loop over what is made would allocate its body anew for each record.
		more := true
		pass := func(made value.Value) bool {
			more = yield(made)
			return more
		}
		records(func(record value.Value) bool {
			expand(record)(pass)
			return more
		})
	}
}

// First yields at most n records, and reads no more than that.
func First(records Records, n int) Records {
	return func(yield func(value.Value) bool) {
		if n <= 0 {
			return
		}
		left := n
		for record := range records {
			left--
			if !yield(record) || left == 0 {
				return
			}
		}
	}
}
