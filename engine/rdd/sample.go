package rdd

import (
	"math"

	"shufflescope/engine/jvm"
	"shufflescope/engine/value"
)

// sampling repeats each record as often as its partition's sampler says.
func (r *RDD) sampling(operator string, sampler func(partition int) func(record value.Value) int) Definition {
	definition := r.partitionMapping(operator, nil, func(_ Task, partition int, records Records) Records {
		copies := sampler(partition)
		return func(yield func(value.Value) bool) {
			for record := range records {
				for range copies(record) {
					if !yield(record) {
						return
					}
				}
			}
		}
	})
	definition.Show, definition.OrderSensitive = r.Show, true
	return definition
}

func onceIf(kept bool) int {
	if kept {
		return 1
	}
	return 0
}

// Sample keeps each record with the given chance or, with replacement, that many times on average.
// Each partition has a seed of its own, so the same records in the same order give the same sample.
func (r *RDD) Sample(withReplacement bool, fraction float64, seed int64) *RDD {
	random, seeds := jvm.NewRandom(seed), make([]int64, r.Partitions)
	for partition := range seeds {
		seeds[partition] = random.NextLong()
	}
	definition := r.sampling("sample", func(partition int) func(value.Value) int {
		if withReplacement {
			copies := poisson(fraction, seeds[partition])
			return func(value.Value) int { return copies() }
		}
		keep := bernoulli(fraction, seeds[partition])
		return func(value.Value) int { return onceIf(keep()) }
	})
	definition.Class = "PartitionwiseSampledRDD"
	return r.keepingPartitioner(definition)
}

// SampleByKey is Sample with a fraction for each key.
func (r *RDD) SampleByKey(withReplacement bool, fractionOf func(key value.Value) float64, seed int64) *RDD {
	return r.keepingPartitioner(r.sampling("sampleByKey", func(partition int) func(value.Value) int {
		seed := seed + int64(partition)
		uniform, byMean := jvm.NewXORShift(seed), map[float64]*jvm.Well{}
		return func(record value.Value) int {
			fraction := fractionOf(keyOf(record))
			if !withReplacement {
				return onceIf(uniform.NextDouble() < fraction)
			}
			if byMean[fraction] == nil {
				byMean[fraction] = jvm.NewWell(seed)
			}
			return byMean[fraction].Poisson(fraction)
		}
	}))
}

// RandomSplit gives each record to one part: all parts draw the same numbers, and keep different ones.
func (r *RDD) RandomSplit(weights []float64, seed int64) []*RDD {
	total, reached := value.Sum(weights, func(weight float64) float64 { return weight }), 0.0
	return value.Mapped(weights, func(weight float64) *RDD {
		from, until := reached, reached+weight/total
		reached = until
		return r.keepingPartitioner(r.sampling("randomSplit", func(partition int) func(value.Value) int {
			random := jvm.NewXORShift(seed + int64(partition))
			return func(value.Value) int {
				draw := random.NextDouble()
				return onceIf(from <= draw && draw < until)
			}
		}))
	})
}

// TakeSample counts the records, samples a little more than is wanted, and shuffles that on the driver.
func (r *RDD) TakeSample(withReplacement bool, wanted int, seed int64) []value.Value {
	if wanted == 0 {
		return nil
	}
	total := int(r.Count())
	if total == 0 {
		return nil
	}
	random := jvm.NewRandom(seed)
	var sample []value.Value
	if !withReplacement && wanted >= total {
		sample, wanted = r.Collect(), total
	}
	for len(sample) < wanted {
		sample = r.Sample(withReplacement, safeFraction(withReplacement, float64(wanted), float64(total)), int64(random.NextInt32())).Collect()
	}
	for i := len(sample) - 1; i > 0; i-- {
		j := random.NextInt(i + 1)
		sample[i], sample[j] = sample[j], sample[i]
	}
	return sample[:wanted]
}

// safeFraction is large enough that a sample is hardly ever too small.
func safeFraction(withReplacement bool, wanted, total float64) float64 {
	if withReplacement {
		deviations := 6.0
		if wanted < 6 {
			deviations = 12
		} else if wanted < 16 {
			deviations = 9
		}
		return (wanted + deviations*math.Sqrt(wanted)) / total
	}
	share, margin := wanted/total, -math.Log(1e-4)/total
	return min(1, share+margin+math.Sqrt(margin*margin+2*margin*share))
}
