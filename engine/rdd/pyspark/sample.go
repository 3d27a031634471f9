package pyspark

import (
	"math"

	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
	"shufflescope/engine/value/numeric"
)

// sampled repeats each record as often as copies says. Each partition has a generator of its own.
func (r *RDD) sampled(operator string, seed int64, copies func(random *numeric.Twister, record value.Value) int) *RDD {
	return r.then(step{operator: operator, keepsPartition: true, run: func(_ rdd.Task, partition int, records rdd.Records) rdd.Records {
		random := numeric.NewTwister(seed ^ int64(partition))
		// Neighbouring seeds start alike, so PySpark throws the first draws away.
		for range 10 {
			random.Below(2)
		}
		return func(yield func(value.Value) bool) {
			for record := range records {
				for range copies(random, record) {
					if !yield(record) {
						return
					}
				}
			}
		}
	}})
}

// Sample keeps each record with the given chance or, with replacement, that many times on average.
func (r *RDD) Sample(withReplacement bool, fraction float64, seed int64) *RDD {
	return r.sampled("sample", seed, func(random *numeric.Twister, _ value.Value) int {
		return draw(random, withReplacement, fraction)
	})
}

// SampleByKey is Sample with a fraction for each key.
func (r *RDD) SampleByKey(withReplacement bool, fractionOf func(key value.Value) float64, seed int64) *RDD {
	return r.sampled("sampleByKey", seed, func(random *numeric.Twister, record value.Value) int {
		key, _ := r.context.Python.KeyAndValue(record)
		return draw(random, withReplacement, fractionOf(key))
	})
}

// RandomSplit gives each record to one part: all parts draw the same numbers, and keep different ones.
func (r *RDD) RandomSplit(weights []float64, seed int64) (parts []*RDD) {
	var total, reached float64
	for _, weight := range weights {
		total += weight
	}
	for _, weight := range weights {
		from, until := reached, reached+weight/total
		reached = until
		parts = append(parts, r.sampled("randomSplit", seed, func(random *numeric.Twister, _ value.Value) int {
			if u := random.Float(); from <= u && u < until {
				return 1
			}
			return 0
		}))
	}
	return parts
}

func draw(random *numeric.Twister, withReplacement bool, fraction float64) int {
	switch {
	case withReplacement:
		return poisson(random, fraction)
	case random.Float() < fraction:
		return 1
	}
	return 0
}

// poisson multiplies draws until they fall below e^-mean. For a large mean that would underflow, so it adds logarithms.
func poisson(random *numeric.Twister, mean float64) (count int) {
	if mean < 20 {
		for product, floor := random.Float(), math.Exp(-mean); product > floor; product *= random.Float() {
			count++
		}
		return count
	}
	for sum := -math.Log(1-random.Float()) / mean; sum < 1; sum -= math.Log(1-random.Float()) / mean {
		count++
	}
	return count
}

// TakeSample counts the records, samples a little more than is wanted, and shuffles that on the driver.
func (r *RDD) TakeSample(withReplacement bool, wanted int, seed int64) []value.Value {
	if wanted == 0 || r.NumPartitions() == 0 {
		return nil
	}
	total := int(r.Count())
	if total == 0 {
		return nil
	}
	random := numeric.NewTwister(seed)
	var sample []value.Value
	if !withReplacement && wanted >= total {
		sample, wanted = r.Collect(), total
	}
	for len(sample) < wanted {
		sample = r.Sample(withReplacement, safeFraction(withReplacement, wanted, total), seed).Collect()
		if len(sample) < wanted {
			seed = int64(random.Below(1 << 63))
		}
	}
	random.Shuffle(len(sample), func(i, j int) { sample[i], sample[j] = sample[j], sample[i] })
	return sample[:wanted]
}

// safeFraction is large enough that a sample is hardly ever too small.
func safeFraction(withReplacement bool, wanted, total int) float64 {
	share := float64(wanted) / float64(total)
	if withReplacement {
		deviations := 5.0
		if wanted < 12 {
			deviations = 9
		}
		return share + deviations*math.Sqrt(share/float64(total))
	}
	margin := -math.Log(0.00005) / float64(total)
	return min(1, share+margin+math.Sqrt(margin*margin+2*margin*share))
}
