package stdlib

import (
	"math"
	"math/big"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
	"shufflescope/engine/value/numeric"
)

var statisticsErrorClass = python.NewException("statistics.StatisticsError", "ValueError")

func loadStatistics(_ *interpreter, m *module) {
	m.Define("mean", "data", func(c call) Value {
		s := sampleOf(c, 1, "mean requires at least one data point")
		return s.result(s.mean())
	})
	defineSpread(m, "variance", "stdev", "xbar", 1, "at least two data points")
	defineSpread(m, "pvariance", "pstdev", "mu", 0, "at least one data point")
	m.Define("fmean", "data, weights=None", func(c call) Value {
		data := value.Mapped(atLeast(c, 1, "fmean requires at least one data point"), c.In.ToFloat)
		if !c.Given(1) {
			return floatMean(data)
		}
		weights := pairedWith(data, floats(c.In, c.Args[1]), "data and weights must be the same length")
		return c.In.Binary("/", sumOfProducts(data, weights), exactSum(weights))
	})
	m.Define("geometric_mean", "data", func(c call) Value {
		const complaint = "geometric mean requires a non-empty dataset containing positive numbers"
		return numeric.Exp(floatMean(value.Mapped(atLeast(c, 1, complaint), func(v Value) float64 {
			require(c.In.ToFloat(v) > 0, complaint)
			return numeric.Log(c.In.ToFloat(v), math.E)
		})))
	})
	m.Define("median_low", "data", func(c call) Value { return middle(c)[0] })
	m.Define("median_high", "data", func(c call) Value { return c.In.Index(middle(c), int64(-1)) })
	m.Define("median", "data", func(c call) Value {
		items := middle(c)
		if len(items) == 1 {
			return items[0]
		}
		return c.In.Binary("/", c.In.Binary("+", items[0], items[1]), int64(2))
	})
	m.Define("multimode", "data", func(c call) Value { return value.NewList(modes(c.In, c.In.Items(c.Args[0]))...) })
	m.Define("mode", "data", func(c call) Value { return modes(c.In, atLeast(c, 1, "no mode for empty data"))[0] })
	m.Define("quantiles", "data, *, n=4, method='exclusive'", quantiles)
	m.Define("covariance", "x, y, /", func(c call) Value {
		x, y := centeredPair(c, "covariance")
		return sumOfProducts(x, y) / float64(len(x)-1)
	})
	m.Define("correlation", "x, y, /", func(c call) Value {
		x, y := centeredPair(c, "correlation")
		scale := math.Sqrt(sumOfProducts(x, x) * sumOfProducts(y, y))
		require(scale != 0, "at least one of the inputs is constant")
		return sumOfProducts(x, y) / scale
	})
	export(m, statisticsErrorClass)
}

func require(holds bool, complaint string) {
	if !holds {
		panic(value.Errorf("StatisticsError", "%s", complaint))
	}
}

func atLeast(c call, count int, complaint string) []Value {
	items := c.In.Items(c.Args[0])
	require(len(items) >= count, complaint)
	return items
}

// sample holds exact sums, so that a result is rounded only once.
type sample struct {
	in                  *interpreter
	count, sum, squares *big.Rat
	floats, decimals    bool
	// beyond is the sum of the infinities and NaNs, and takes the place of any result.
	beyond float64
}

func sampleOf(c call, least int, complaint string) *sample {
	items := atLeast(c, least, complaint)
	s := &sample{in: c.In, count: big.NewRat(int64(len(items)), 1), sum: new(big.Rat), squares: new(big.Rat)}
	for _, item := range items {
		c.In.Poll()
		x := s.exact(item)
		s.sum.Add(s.sum, x)
		s.squares.Add(s.squares, x.Mul(x, x))
	}
	return s
}

func (s *sample) exact(item Value) *big.Rat {
	switch item := item.(type) {
	case Decimal:
		s.decimals = true
		return item.exact()
	case float64:
		if s.floats = true; !isFinite(item) {
			s.beyond += item
			return new(big.Rat)
		}
	}
	x, ok := exactly(item)
	if !ok {
		panic(value.TypeError("can't convert type '%s' to numerator/denominator", value.TypeName(item)))
	}
	return x
}

func (s *sample) mean() *big.Rat { return new(big.Rat).Quo(s.sum, s.count) }

// result is of the data's own type, if that can hold it.
func (s *sample) result(r *big.Rat) Value {
	switch nearest, _ := r.Float64(); {
	case s.floats && s.decimals:
		panic(value.TypeError("don't know how to coerce float and Decimal"))
	case s.beyond != 0:
		return s.beyond
	case s.decimals:
		return contextOf(s.in).divide(Decimal{Unscaled: r.Num()}, Decimal{Unscaled: r.Denom()})
	case s.floats || !r.IsInt():
		return nearest
	}
	return value.Int(r.Num())
}

// defineSpread adds a variance and its square root. lost is the number of degrees of freedom that the mean uses up.
func defineSpread(m *module, variance, deviation, center string, lost int, needs string) {
	spread := func(c call, name string) (*sample, *big.Rat) {
		s := sampleOf(c, lost+1, name+" requires "+needs)
		from := s.mean()
		if c.Given(1) {
			from = s.exact(c.Args[1])
		}
		// Σ(x - c)² = Σx² + c(nc - 2Σx)
		total := new(big.Rat).Mul(s.count, from)
		total.Sub(total, s.sum).Sub(total, s.sum).Mul(total, from).Add(total, s.squares)
		return s, total.Quo(total, new(big.Rat).Sub(s.count, big.NewRat(int64(lost), 1)))
	}
	m.Define(variance, "data, "+center+"=None", func(c call) Value {
		s, exact := spread(c, variance)
		return s.result(exact)
	})
	m.Define(deviation, "data, "+center+"=None", func(c call) Value {
		s, exact := spread(c, deviation)
		if s.decimals {
			return c.In.CallMethod(s.result(exact), "sqrt")
		}
		square := new(big.Float).SetPrec(200).SetRat(exact)
		root, _ := square.Sqrt(square).Float64()
		return root + s.beyond
	})
}

func floatMean(data []float64) float64 { return exactSum(data) / float64(len(data)) }

func sumOfProducts(x, y []float64) float64 {
	var terms []float64
	for i := range x {
		product := float64(x[i] * y[i])
		terms = append(terms, product, math.FMA(x[i], y[i], -product))
	}
	return exactSum(terms)
}

func pairedWith(x, y []float64, complaint string) []float64 {
	require(len(x) == len(y), complaint)
	return y
}

func centeredPair(c call, name string) (x, y []float64) {
	centered := func(data []float64) []float64 {
		mean := floatMean(data)
		return value.Mapped(data, func(v float64) float64 { return v - mean })
	}
	x = floats(c.In, c.Args[0])
	y = pairedWith(x, floats(c.In, c.Args[1]), name+" requires that both inputs have same number of data points")
	require(len(x) >= 2, name+" requires at least two data points")
	return centered(x), centered(y)
}

// middle returns the middle item in sorted order, or the middle two.
func middle(c call) value.Tuple {
	items := atLeast(c, 1, "no median for empty data")
	c.In.Sort(items, nil, false)
	return items[(len(items)-1)/2 : len(items)/2+1]
}

func modes(in *interpreter, items []Value) (commonest []Value) {
	most := int64(0)
	for item, count := range in.Call1(counterClass, value.Tuple(items)).(*value.Dict).All() {
		if count.(int64) > most {
			commonest, most = nil, count.(int64)
		}
		if count == most {
			commonest = append(commonest, item)
		}
	}
	return commonest
}

func quantiles(c call) Value {
	in, parts := c.In, c.Int(1)
	require(parts >= 1, "n must be at least 1")
	python.CheckItems(parts)
	items := atLeast(c, 2, "must have at least two data points")
	in.Sort(items, nil, false)
	size, cuts := int64(len(items)), value.NewList()
	for i := int64(1); i < parts; i++ {
		// position is in parts of the gap between two items.
		position := i * (size - 1)
		if c.Str(2) == "exclusive" {
			position = i*(size+1) - parts
		} else if c.Str(2) != "inclusive" {
			panic(value.ValueError("Unknown method: %s", value.Repr(c.Args[2])))
		}
		below := min(max(position/parts, 0), size-2)
		beyond := position - below*parts
		blend := in.Binary("+", in.Binary("*", items[below], parts-beyond), in.Binary("*", items[below+1], beyond))
		cuts.Items = append(cuts.Items, in.Binary("/", blend, parts))
	}
	return cuts
}
