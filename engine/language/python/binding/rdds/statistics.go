package rdds

import (
	"math"

	"shufflescope/engine/language/python"
	"shufflescope/engine/rdd"
	"shufflescope/engine/session"
	"shufflescope/engine/value"
)

var statCounterClass = python.NewClass("pyspark.statcounter.StatCounter")

type statCounter struct{ rdd.StatCounter }

var statistics = map[string]func(s statCounter) value.Value{
	"count":          func(s statCounter) value.Value { return int64(s.Count) },
	"sum":            func(s statCounter) value.Value { return s.Count * s.Mean },
	"min":            func(s statCounter) value.Value { return s.Least },
	"max":            func(s statCounter) value.Value { return s.Most },
	"mean":           func(s statCounter) value.Value { return s.Mean },
	"variance":       func(s statCounter) value.Value { return s.Variance(0) },
	"stdev":          func(s statCounter) value.Value { return math.Sqrt(s.Variance(0)) },
	"sampleVariance": func(s statCounter) value.Value { return s.Variance(1) },
	"sampleStdev":    func(s statCounter) value.Value { return math.Sqrt(s.Variance(1)) },
}

func init() {
	for name, statistic := range statistics {
		statCounterClass.Method(name, "", func(c python.Call) value.Value { return statistic(c.Self.(statCounter)) })
	}
	statCounterClass.Method("asDict", "sample=False", func(c python.Call) value.Value {
		s, dict := c.Self.(statCounter), value.NewDict()
		for _, name := range []string{"count", "mean", "sum", "min", "max"} {
			dict.Set(name, statistics[name](s))
		}
		// PySpark has the flag the other way round from its name.
		variance := s.Variance(1)
		if c.Bool(0) {
			variance = s.Variance(0)
		}
		dict.Set("stdev", math.Sqrt(variance))
		dict.Set("variance", variance)
		return dict
	})
}

func statisticsMethods[R session.Dataset[R]]() methods[R] {
	stats := func(r R, a arguments) statCounter {
		counters := r.MapPartitions(a.operator, rdd.CountingStats(a.real), false)
		return statCounter{counters.Reduce(rdd.Builtin(rdd.MergeStats)).(rdd.StatCounter)}
	}
	bound := methods[R]{"stats": func(r R, a arguments) any { return stats(r, a) }}
	for _, name := range []string{"mean", "variance", "stdev", "sampleVariance", "sampleStdev"} {
		bound[name] = func(r R, a arguments) any { return statistics[name](stats(r, a)) }
	}
	return bound
}

func (a arguments) real(v value.Value) float64 {
	number, ok := value.AsFloat(v)
	if !ok {
		panic(value.TypeError("%s() needs numbers, but met %s", a.operator, rdd.Text(v)).
			WithHint("Map each record to a number first, for example with .map(float) or .values()."))
	}
	return number
}

func (s statCounter) TypeName() string     { return "StatCounter" }
func (s statCounter) Class() *python.Class { return statCounterClass }
