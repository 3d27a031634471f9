// Package stdlib is the part of Python's standard library that PySpark programs use.
package stdlib

import (
	"math/big"
	"time"

	"shufflescope/engine/python"
)

// Modules returns a loader for each module, by its dotted name.
func Modules() map[string]python.Loader { return map[string]python.Loader{} }

// Date is a datetime.date: midnight of that day in UTC.
type Date struct{ Time time.Time }

// DateTime is a datetime.datetime. One without a time zone is in UTC, and not Aware.
type DateTime struct {
	Time  time.Time
	Aware bool
}

// TimeDelta is a datetime.timedelta.
type TimeDelta struct{ Microseconds int64 }

// Decimal is a decimal.Decimal: Unscaled × 10^-Scale.
type Decimal struct {
	Unscaled *big.Int
	Scale    int
}
