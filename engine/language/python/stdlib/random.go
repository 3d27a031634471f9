package stdlib

import (
	"crypto/sha512"
	"math"
	"math/big"
	"slices"
	"sort"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
	"shufflescope/engine/value/numeric"
)

var randomClass = python.NewClass("random.Random")

// generator is a random.Random. It draws what CPython draws, in the same order.
type generator struct {
	numeric.Twister
	// spareNormal is the second of the pair that gauss made.
	spareNormal Value
}

func (*generator) Class() *python.Class { return randomClass }
func (*generator) TypeName() string     { return "Random" }

func (g *generator) CopyWith(c *value.Copier) Value {
	if clone, ok := c.Recall(g); ok {
		return clone
	}
	clone := *g
	c.Remember(g, &clone)
	return &clone
}

// processGenerator is the one behind the module's functions.
func processGenerator(in *interpreter) *generator {
	return python.PerProcess(in, randomClass, func(seed int64) *generator { return &generator{Twister: *numeric.NewTwister(seed)} })
}

// entropy stands for the operating system's randomness, which no call of random.seed repeats.
func entropy(in *interpreter) *numeric.Twister {
	type key struct{}
	return python.PerProcess(in, key{}, func(seed int64) *numeric.Twister { return numeric.TwisterFromInteger(textSeed(value.Repr(seed))) })
}

type draw struct {
	name, parameters string
	fn               func(*generator, call) Value
}

var draws = []draw{
	{"seed", "a=None", (*generator).seed},
	{"random", "", func(g *generator, _ call) Value { return g.Float() }},
	{"getrandbits", "k, /", func(g *generator, c call) Value { return value.Int(g.bits(c.Int(0))) }},
	{"randrange", "start, stop=None, step=1", (*generator).randrange},
	{"randint", "a, b", func(g *generator, c call) Value {
		return g.between(c.In, c.Args[0], c.In.Binary("+", integer(c.Args[1]), int64(1)), int64(1))
	}},
	{"choice", "seq", (*generator).choice},
	{"choices", "population, weights=None, *, cum_weights=None, k=1", (*generator).choices},
	{"sample", "population, k, *, counts=None", (*generator).sample},
	{"shuffle", "x", (*generator).shuffle},
	{"uniform", "a, b", func(g *generator, c call) Value { return c.Float(0) + float64((c.Float(1)-c.Float(0))*g.Float()) }},
	{"triangular", "low=0.0, high=1.0, mode=None", (*generator).triangular},
	{"gauss", "mu=0.0, sigma=1.0", func(g *generator, c call) Value { return c.Float(0) + float64(g.pairedNormal()*c.Float(1)) }},
	{"normalvariate", "mu=0.0, sigma=1.0", func(g *generator, c call) Value { return c.Float(0) + float64(g.normal()*c.Float(1)) }},
	{"lognormvariate", "mu, sigma", func(g *generator, c call) Value { return numeric.Exp(c.Float(0) + float64(g.normal()*c.Float(1))) }},
	{"expovariate", "lambd=1.0", func(g *generator, c call) Value { return c.In.Binary("/", g.exponential(), c.Args[0]) }},
	{"paretovariate", "alpha", func(g *generator, c call) Value {
		return numeric.Pow(1-g.Float(), c.In.ToFloat(c.In.Binary("/", -1.0, c.Args[0])))
	}},
	{"weibullvariate", "alpha, beta", func(g *generator, c call) Value {
		return c.Float(0) * numeric.Pow(g.exponential(), c.In.ToFloat(c.In.Binary("/", 1.0, c.Args[1])))
	}},
}

var lackingDraws = []string{"betavariate", "gammavariate", "vonmisesvariate", "binomialvariate", "getstate", "setstate", "randbytes"}

func loadRandom(_ *interpreter, m *module) {
	for _, d := range draws {
		m.Define(d.name, d.parameters, func(c call) Value { return d.fn(processGenerator(c.In), c) })
	}
	export(m, randomClass)
	m.Lacks(append([]string{"SystemRandom"}, lackingDraws...)...)
	m.Complete = true
}

func init() {
	randomClass.Constructor("x=None", func(c call) Value {
		g := &generator{}
		g.seed(c)
		return g
	})
	for _, d := range draws {
		python.MethodOf(randomClass, d.name, d.parameters, d.fn)
	}
	randomClass.Lacks(lackingDraws...)
}

func (g *generator) seed(c call) Value {
	var seed *big.Int
	switch a := c.Args[0].(type) {
	case nil:
		seed = new(big.Int).SetUint64(entropy(c.In).Bits(64))
	case bool, int64, *big.Int:
		seed = toBig(a)
	case float64:
		seed = new(big.Int).SetUint64(uint64(value.Hash(a)))
	case string:
		seed = textSeed(a)
	case value.Bytes:
		seed = textSeed(string(a))
	default:
		panic(value.TypeError("The only supported seed types are: None,\nint, float, str, bytes, and bytearray."))
	}
	*g = generator{Twister: *numeric.TwisterFromInteger(seed)}
	return nil
}

func textSeed(text string) *big.Int {
	digest := sha512.Sum512([]byte(text))
	return new(big.Int).SetBytes(append([]byte(text), digest[:]...))
}

func (g *generator) bits(count int64) *big.Int {
	if count < 0 {
		panic(value.ValueError("number of bits must be non-negative"))
	}
	python.CheckItems(count)
	var digits []byte
	for ; count > 0; count -= 32 {
		word := g.Bits(int(min(count, 32)))
		digits = append(digits, byte(word), byte(word>>8), byte(word>>16), byte(word>>24))
	}
	slices.Reverse(digits)
	return new(big.Int).SetBytes(digits)
}

func (g *generator) below(limit Value) Value {
	if small, ok := limit.(int64); ok {
		return int64(g.Below(uint64(small)))
	}
	for large := toBig(limit); ; {
		if drawn := g.bits(int64(large.BitLen())); drawn.Cmp(large) < 0 {
			return value.Int(drawn)
		}
	}
}

// integer is operator.index.
func integer(v Value) Value {
	if _, ok := v.(int64); ok {
		return v
	}
	return value.Int(toBig(v))
}

func (g *generator) randrange(c call) Value {
	switch {
	case c.Given(1):
		return g.between(c.In, c.Args[0], c.Args[1], c.Args[2])
	case c.Args[2] != int64(1):
		panic(value.TypeError("Missing a non-None stop argument"))
	case value.Compare(integer(c.Args[0]), int64(0)) <= 0:
		panic(value.ValueError("empty range for randrange()"))
	}
	return g.below(integer(c.Args[0]))
}

func (g *generator) between(in *interpreter, start, stop, step Value) Value {
	start, stop, step = integer(start), integer(stop), integer(step)
	if step == int64(0) {
		panic(value.ValueError("zero step for randrange()"))
	}
	count := in.Unary("-", in.Binary("//", in.Binary("-", start, stop), step))
	if value.Compare(count, int64(0)) > 0 {
		return in.Binary("+", start, in.Binary("*", step, g.below(count)))
	}
	if step == int64(1) {
		panic(value.ValueError("empty range in %s", callText("randrange", []Value{start, stop})))
	}
	panic(value.ValueError("empty range in %s", callText("randrange", []Value{start, stop, step})))
}

func (g *generator) choice(c call) Value {
	size := c.In.Len(c.Args[0])
	if size == 0 {
		panic(value.Errorf("IndexError", "Cannot choose from an empty sequence"))
	}
	return c.In.Index(c.Args[0], int64(g.Below(uint64(size))))
}

func (g *generator) choices(c call) Value {
	size, count := c.In.Len(c.Args[0]), max(c.Int(3), 0)
	python.CheckItems(count)
	pick := func() int { return int(g.Float() * float64(size)) }
	if c.Given(1) || c.Given(2) {
		totals := runningWeights(c, size)
		pick = func() int {
			point := g.Float() * totals[size-1]
			return sort.Search(size-1, func(i int) bool { return point < totals[i] })
		}
	}
	chosen := make([]Value, count)
	for i := range chosen {
		chosen[i] = c.In.Index(c.Args[0], int64(pick()))
	}
	return value.NewList(chosen...)
}

func runningWeights(c call, size int) []float64 {
	if c.Given(1) && c.Given(2) {
		panic(value.TypeError("Cannot specify both weights and cumulative weights"))
	}
	if k, ok := c.Args[1].(int64); ok {
		panic(value.TypeError("The number of choices must be a keyword argument: k=%d", k))
	}
	totals := floats(c.In, argOr(c, 1, c.Args[2]))
	for i := 1; c.Given(1) && i < len(totals); i++ {
		totals[i] += totals[i-1]
	}
	switch {
	case len(totals) != size:
		panic(value.ValueError("The number of weights does not match the population"))
	case size == 0:
		panic(value.Errorf("IndexError", "list index out of range"))
	case totals[size-1] <= 0:
		panic(value.ValueError("Total of weights must be greater than zero"))
	case !isFinite(totals[size-1]):
		panic(value.ValueError("Total of weights must be finite"))
	}
	return totals
}

func (g *generator) sample(c call) Value {
	refuse(c, "random.sample", "counts")
	switch c.Args[0].(type) {
	case *value.Dict, *value.Set, *python.Iterator:
		panic(value.TypeError("Population must be a sequence.  For dicts or sets, use sorted(d)."))
	}
	size, count := uint64(c.In.Len(c.Args[0])), c.Int(1)
	if count < 0 || uint64(count) > size {
		panic(value.ValueError("Sample larger than population or is negative"))
	}
	python.CheckItems(count)
	chosen := make([]Value, count)
	if size <= smallPopulation(count) {
		pool := c.In.Items(c.Args[0])
		for i := range chosen {
			at := g.Below(size)
			size--
			chosen[i], pool[at] = pool[at], pool[size]
		}
		return value.NewList(chosen...)
	}
	for taken := map[uint64]bool{}; len(taken) < len(chosen); {
		if at := g.Below(size); !taken[at] {
			chosen[len(taken)] = c.In.Index(c.Args[0], int64(at))
			taken[at] = true
		}
	}
	return value.NewList(chosen...)
}

// smallPopulation is the size up to which sample draws from a shrinking pool, instead of drawing again on a repeat.
func smallPopulation(count int64) uint64 {
	if count <= 5 {
		return 21
	}
	table := uint64(1)
	for table < 3*uint64(count) {
		table *= 4
	}
	return 21 + table
}

func (g *generator) shuffle(c call) Value {
	in, items := c.In, c.Args[0]
	g.Shuffle(in.Len(items), func(i, j int) {
		first, second := in.Index(items, int64(i)), in.Index(items, int64(j))
		in.SetIndex(items, int64(i), second)
		in.SetIndex(items, int64(j), first)
	})
	return nil
}

func (g *generator) triangular(c call) Value {
	u, low, high, peak := g.Float(), c.Float(0), c.Float(1), 0.5
	if c.Given(2) {
		if high == low {
			return c.Args[0]
		}
		peak = (c.Float(2) - low) / (high - low)
	}
	if u > peak {
		u, peak, low, high = 1-u, 1-peak, high, low
	}
	return low + float64((high-low)*math.Sqrt(u*peak))
}

func (g *generator) exponential() float64 { return -numeric.Log(1-g.Float(), math.E) }

// pairedNormal is the Box-Muller transform.
func (g *generator) pairedNormal() float64 {
	if spare, ok := g.spareNormal.(float64); ok {
		g.spareNormal = nil
		return spare
	}
	angle := g.Float() * (2 * math.Pi)
	radius := math.Sqrt(2 * g.exponential())
	g.spareNormal = numeric.Sin(angle) * radius
	return numeric.Cos(angle) * radius
}

// normal is Kinderman and Monahan's ratio of uniforms.
func (g *generator) normal() float64 {
	const spread = 1.7155277699214135 // 4 × exp(-1/2) / √2, as floats work it out
	for {
		numerator, denominator := g.Float()-0.5, 1-g.Float()
		if z := spread * numerator / denominator; z*z/4 <= -math.Log(denominator) {
			return z
		}
	}
}
