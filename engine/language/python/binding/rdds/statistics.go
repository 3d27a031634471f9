package rdds

import (
	"fmt"
	"math"

	"shufflescope/engine/language/python"
	"shufflescope/engine/rdd"
	"shufflescope/engine/session"
	"shufflescope/engine/value"
)

var statCounterClass = python.NewClass("pyspark.statcounter.StatCounter")

// statCounter keeps a running mean, so that one pass gives the variance too.
type statCounter struct {
	count, mean, squares, least, most float64
}

var statistics = map[string]func(s statCounter) value.Value{
	"count":          func(s statCounter) value.Value { return int64(s.count) },
	"sum":            func(s statCounter) value.Value { return s.count * s.mean },
	"min":            func(s statCounter) value.Value { return s.least },
	"max":            func(s statCounter) value.Value { return s.most },
	"mean":           func(s statCounter) value.Value { return s.mean },
	"variance":       func(s statCounter) value.Value { return s.variance(0) },
	"stdev":          func(s statCounter) value.Value { return math.Sqrt(s.variance(0)) },
	"sampleVariance": func(s statCounter) value.Value { return s.variance(1) },
	"sampleStdev":    func(s statCounter) value.Value { return math.Sqrt(s.variance(1)) },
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
		variance := s.variance(1)
		if c.Bool(0) {
			variance = s.variance(0)
		}
		dict.Set("stdev", math.Sqrt(variance))
		dict.Set("variance", variance)
		return dict
	})
}

func statisticsMethods[R session.Dataset[R]]() methods[R] {
	stats := func(r R, a arguments) statCounter {
		counters := r.MapPartitions(a.operator, rdd.Builtin(func(_ int, records rdd.Records) rdd.Records {
			s := statCounter{least: math.Inf(1), most: math.Inf(-1)}
			for record := range records {
				s.add(a.real(record))
			}
			return rdd.Single(s)
		}), false)
		return counters.Reduce(rdd.Builtin(func(x, y value.Value) value.Value { return x.(statCounter).merged(y.(statCounter)) })).(statCounter)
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

// The conversions to float64 below keep the compiler from fusing operations, which would change the last digit.

func (s *statCounter) add(x float64) {
	distance := x - s.mean
	s.count++
	s.mean += distance / s.count
	s.squares += float64(distance * (x - s.mean))
	s.least, s.most = min(s.least, x), max(s.most, x)
}

func (s statCounter) merged(other statCounter) statCounter {
	if s.count == 0 {
		return other
	}
	if other.count == 0 {
		return s
	}
	distance, count := other.mean-s.mean, s.count+other.count
	mean := (float64(s.mean*s.count) + float64(other.mean*other.count)) / count
	if other.count*10 < s.count {
		mean = s.mean + distance*other.count/count
	} else if s.count*10 < other.count {
		mean = other.mean - distance*s.count/count
	}
	squares := s.squares + (other.squares + distance*distance*s.count*other.count/count)
	return statCounter{count, mean, squares, min(s.least, other.least), max(s.most, other.most)}
}

func (s statCounter) variance(lostDegrees float64) float64 {
	if s.count <= lostDegrees {
		return math.NaN()
	}
	return s.squares / (s.count - lostDegrees)
}

func (s statCounter) TypeName() string     { return "StatCounter" }
func (s statCounter) Class() *python.Class { return statCounterClass }

func (s statCounter) Repr() string {
	return fmt.Sprintf("(count: %.0f, mean: %s, stdev: %s, max: %s, min: %s)", s.count,
		value.FloatRepr(s.mean), value.FloatRepr(math.Sqrt(s.variance(0))), value.FloatRepr(s.most), value.FloatRepr(s.least))
}
