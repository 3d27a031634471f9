package rdd

import (
	"shufflescope/engine/value"
	"slices"
)

// candidate is a sampled key that stands for Weight records. chooseBounds fills in the rest.
type candidate struct {
	Key    value.Value
	Weight float64
	// Cumulative is the weight up to and including this key, and Target what it had to reach.
	Cumulative, Target float64
	// Bound marks a chosen key, and Duplicate one passed over because it equals the last bound.
	Bound, Duplicate bool
}

// chooseBounds sorts the candidates and picks keys that cut their total weight
// into equal steps. It picks at most partitions − 1, and never one key twice.
func chooseBounds(candidates []candidate, partitions int, compare func(a, b value.Value) int) (bounds []value.Value, total, step float64) {
	if len(candidates) == 0 {
		return nil, 0, 0
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return compare(a.Key, b.Key) })
	for i := range candidates {
		total += candidates[i].Weight
		candidates[i].Cumulative = total
	}
	partitions = min(partitions, len(candidates))
	step = total / float64(partitions)

	target := step
	for i := range candidates {
		candidate := &candidates[i]
		candidate.Target = target
		switch {
		case len(bounds) == partitions-1 || candidate.Cumulative < target:
		case len(bounds) > 0 && compare(candidate.Key, bounds[len(bounds)-1]) <= 0:
			candidate.Duplicate = true
		default:
			candidate.Bound = true
			bounds = append(bounds, candidate.Key)
			target += step
		}
	}
	return bounds, total, step
}
