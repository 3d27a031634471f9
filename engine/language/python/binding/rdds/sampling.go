package rdds

import (
	"slices"

	"shufflescope/engine/value"
)

type sampled[R any] interface {
	SampleByKey(withReplacement bool, fractionOf func(key value.Value) float64, seed int64) R
	RandomSplit(weights []float64, seed int64) []R
	TakeSample(withReplacement bool, wanted int, seed int64) []value.Value
}

func samplingMethods[R sampled[R]]() methods[R] {
	return methods[R]{
		"sampleByKey": func(r R, a arguments) any {
			fractions := value.Copy(a.Arg("fractions"))
			return r.SampleByKey(a.flag("withReplacement"), func(key value.Value) float64 { return a.real(a.In.Index(fractions, key)) }, a.seed())
		},
		"randomSplit": func(r R, a arguments) any {
			weights := value.Mapped(a.In.Items(a.Arg("weights")), a.real)
			if len(weights) == 0 || slices.Min(weights) < 0 || slices.Max(weights) == 0 {
				panic(value.ValueError("Weights must be nonnegative, and their sum positive"))
			}
			return value.Mapped(r.RandomSplit(weights, a.seed()), func(part R) value.Value { return newHandle(a.driver, part) })
		},
		"takeSample": func(r R, a arguments) any {
			if a.whole("num") < 0 {
				panic(value.ValueError("Sample size cannot be negative."))
			}
			return r.TakeSample(a.flag("withReplacement"), a.whole("num"), a.seed())
		},
	}
}
