package rdd

import (
	"fmt"
	"math"

	"shufflescope/engine/value"
)

// StatCounter keeps a running mean, so that one pass gives the variance too.
type StatCounter struct {
	Count, Mean, Least, Most float64
	squares                  float64
}

// CountingStats makes one StatCounter of each partition.
func CountingStats(number func(record value.Value) float64) PartitionMapper {
	return Builtin(func(_ int, records Records) Records {
		s := StatCounter{Least: math.Inf(1), Most: math.Inf(-1)}
		for record := range records {
			s.add(number(record))
		}
		return Single(s)
	})
}

// The conversions to float64 below keep the compiler from fusing operations, which would change the last digit.

func (s *StatCounter) add(x float64) {
	distance := x - s.Mean
	s.Count++
	s.Mean += distance / s.Count
	s.squares += float64(distance * (x - s.Mean))
	s.Least, s.Most = min(s.Least, x), max(s.Most, x)
}

// MergeStats merges two StatCounters.
func MergeStats(a, b value.Value) value.Value {
	s, other := a.(StatCounter), b.(StatCounter)
	if s.Count == 0 {
		return other
	}
	if other.Count == 0 {
		return s
	}
	distance, count := other.Mean-s.Mean, s.Count+other.Count
	mean := (float64(s.Mean*s.Count) + float64(other.Mean*other.Count)) / count
	if other.Count*10 < s.Count {
		mean = s.Mean + distance*other.Count/count
	} else if s.Count*10 < other.Count {
		mean = other.Mean - distance*s.Count/count
	}
	squares := s.squares + (other.squares + distance*distance*s.Count*other.Count/count)
	return StatCounter{count, mean, min(s.Least, other.Least), max(s.Most, other.Most), squares}
}

// Variance is the population's for 0 lost degrees of freedom, and the sample's for 1.
func (s StatCounter) Variance(lostDegrees float64) float64 {
	if s.Count <= lostDegrees {
		return math.NaN()
	}
	return s.squares / (s.Count - lostDegrees)
}

// Repr is PySpark's.
func (s StatCounter) Repr() string {
	return fmt.Sprintf("(count: %.0f, mean: %s, stdev: %s, max: %s, min: %s)", s.Count,
		value.FloatRepr(s.Mean), value.FloatRepr(math.Sqrt(s.Variance(0))), value.FloatRepr(s.Most), value.FloatRepr(s.Least))
}
