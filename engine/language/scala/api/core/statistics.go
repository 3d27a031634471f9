package core

import (
	"math"
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
)

var statCounterClass = scala.NewClass("org.apache.spark.util.StatCounter", scala.Serializable)

type statCounter struct{ rdd.StatCounter }

func (statCounter) Class() *scala.Class { return statCounterClass }

func (s statCounter) String() string {
	numbers := []value.Value{int64(s.Count), s.Mean, math.Sqrt(s.Variance(0)), s.Most, s.Least}
	return (*scala.Interpreter)(nil).Format("(count: %d, mean: %f, stdev: %f, max: %f, min: %f)", numbers)
}

// numeric defines a method of RDDs of Doubles. Spark first maps any other numbers to those.
func numeric(declaration string, run func(doubles *rdd.RDD, c call) any) {
	def(declaration, func(r *rdd.RDD, c call) any {
		switch element := c.element(); {
		case element.Is(scala.DoubleClass):
			return run(r, c)
		case element.Is(scala.NumberClass):
			return run(r.Map(rdd.Builtin(func(n value.Value) value.Value { return real(n) })), c)
		case element.Known():
			panic(scala.Wrong("value %s is not a member of RDD[%s]", c.Name(), element).WithHint("Map each record to a number first."))
		}
		panic(scala.Uninferred("what kind of number this RDD holds"))
	})
}

func init() {
	stats := func(r *rdd.RDD) statCounter {
		return statCounter{r.MapPartitions("mapPartitions", rdd.CountingStats(real), false).Reduce(rdd.Builtin(rdd.MergeStats)).(rdd.StatCounter)}
	}
	numeric("stats(): StatCounter", func(r *rdd.RDD, _ call) any { return stats(r) })
	numeric("sum(): Double", func(r *rdd.RDD, _ call) any {
		add := rdd.Builtin(func(a, b value.Value) value.Value { return real(a) + real(b) })
		return r.Aggregate(0.0, add, add)
	})
	for names, statistic := range map[string]func(statCounter) float64{
		"mean":                  func(s statCounter) float64 { return s.Mean },
		"variance, popVariance": func(s statCounter) float64 { return s.Variance(0) },
		"stdev, popStdev":       func(s statCounter) float64 { return math.Sqrt(s.Variance(0)) },
		"sampleVariance":        func(s statCounter) float64 { return s.Variance(1) },
		"sampleStdev":           func(s statCounter) float64 { return math.Sqrt(s.Variance(1)) },
	} {
		numeric(names+"(): Double", func(r *rdd.RDD, _ call) any { return statistic(stats(r)) })
		scala.Def(statCounterClass, names+": Double", func(s statCounter, _ scala.Call) value.Value { return statistic(s) })
	}
	scala.Def(statCounterClass, "count: Long", func(s statCounter, _ scala.Call) value.Value { return jvm.Long(s.Count) })
	scala.Def(statCounterClass, "sum, min, max: Double", func(s statCounter, c scala.Call) value.Value {
		return map[string]float64{"sum": s.Count * s.Mean, "min": s.Least, "max": s.Most}[c.Name()]
	})

	numeric("histogram(bucketCount: Int): (Array[Double], Array[Long])", func(r *rdd.RDD, c call) any {
		s := stats(r)
		if math.IsInf(s.Most-s.Least, 0) || math.IsNaN(s.Most-s.Least) {
			panic(value.Errorf("UnsupportedOperationException", "Histogram on either an empty RDD or RDD containing +/-infinity or NaN"))
		}
		count := scala.CheckSize(c.Int(0))
		if s.Least == s.Most {
			count = 1
		}
		edges := append(value.Tabulated(count, func(i int) float64 { return s.Least + float64(i)*(s.Most-s.Least)/float64(count) }), s.Most)
		return value.Tuple{scala.NewSeq(scala.ArrayClass, value.TupleOf(edges)), histogram(r, edges, true)}
	})
	numeric("histogram(buckets: Array[Double], evenBuckets: Boolean = false): Array[Long]", func(r *rdd.RDD, c call) any {
		return histogram(r, value.Mapped(c.Items(0), real), c.Bool(1))
	})
}

// histogram counts the records between each two edges. The last bucket includes its upper edge.
func histogram(r *rdd.RDD, edges []float64, areEven bool) value.Value {
	buckets := len(edges) - 1
	if buckets < 1 {
		panic(value.Errorf("IllegalArgumentException", "buckets array must have at least two elements"))
	}
	least, most := edges[0], edges[buckets]
	return r.MapPartitions("mapPartitions", rdd.Builtin(func(_ int, records rdd.Records) rdd.Records {
		counts := slices.Repeat([]value.Value{jvm.Long(0)}, buckets)
		for record := range records {
			if x := real(record); least <= x && x <= most {
				bucket, isEdge := slices.BinarySearch(edges, x)
				if areEven && most > least {
					bucket = int((x - least) / (most - least) * float64(buckets))
				} else if !isEdge {
					bucket--
				}
				bucket = min(bucket, buckets-1)
				counts[bucket] = counts[bucket].(jvm.Long) + 1
			}
		}
		return rdd.Single(scala.NewSeq(scala.ArrayClass, counts))
	}), false).Reduce(rdd.Builtin(func(a, b value.Value) value.Value {
		for bucket, count := range b.(*scala.Seq).Items {
			a.(*scala.Seq).Items[bucket] = a.(*scala.Seq).Items[bucket].(jvm.Long) + count.(jvm.Long)
		}
		return a
	}))
}
