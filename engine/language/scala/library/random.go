package library

import (
	"math"
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/value"
	"shufflescope/engine/value/numeric"
)

var randomClass = scala.NewClass("scala.util.Random", scala.Serializable).Alias("java.util.Random", "java.util.concurrent.ThreadLocalRandom")

type random struct {
	jvm.Random
	// spare is the second of the two Gaussians that are drawn at once.
	spare []float64
}

func (*random) Class() *scala.Class { return randomClass }

func (r *random) CopyWith(c *value.Copier) Value {
	clone, ok := c.Recall(r)
	if !ok {
		clone = new(*r)
		c.Remember(r, clone)
	}
	return clone
}

func newRandom(seed int64) *random { return &random{Random: *jvm.NewRandom(seed)} }

// sharedRandom serves whatever the program leaves unseeded. Its seed is scattered, since Java's first draws from near seeds are near too.
func sharedRandom(in *scala.Interpreter) *random {
	if seeded := scala.PerRun(in, randomClass, func() **random { return new(*random) }); *seeded != nil {
		return *seeded
	}
	return scala.PerProcess(in, randomClass, func(seed int64) *random { return newRandom(int64(jvm.NewXORShift(seed).NextInt32())) })
}

func (r *random) below(bound int) int {
	if bound <= 0 {
		panic(value.Errorf("IllegalArgumentException", "bound must be positive"))
	}
	return r.NextInt(bound)
}

func (r *random) gaussian() float64 {
	for len(r.spare) == 0 {
		x, y := 2*r.NextDouble()-1, 2*r.NextDouble()-1
		if square := float64(x*x) + float64(y*y); square < 1 && square > 0 {
			scale := math.Sqrt(-2 * numeric.Log(square, math.E) / square)
			r.spare = []float64{x * scale, y * scale}
		}
	}
	drawn := r.spare[0]
	r.spare = r.spare[1:]
	return drawn
}

func init() {
	companion := randomClass.Companion()
	def := func(declaration string, draw func(r *random, c call) Value) {
		scala.Def(randomClass, declaration, draw)
		companion.Def(declaration, func(c call) Value { return draw(sharedRandom(c.In), c) })
	}
	randomClass.Def("this()", func(c call) Value { return newRandom(sharedRandom(c.In).NextLong()) })
	randomClass.Def("this(seed: Long)", func(c call) Value { return newRandom(c.Long(0)) })
	companion.Def("current(): Random", func(c call) Value { return sharedRandom(c.In) })
	scala.Def(randomClass, "setSeed(seed: Long): Unit", scala.Procedure(func(r *random, c call) { *r = *newRandom(c.Long(0)) }))
	companion.Def("setSeed(seed: Long): Unit", func(c call) Value {
		*scala.PerRun(c.In, randomClass, func() **random { return new(*random) }) = newRandom(c.Long(0))
		return scala.Unit
	})
	def("nextInt(): Int", func(r *random, _ call) Value { return int64(r.NextInt32()) })
	def("nextInt(bound: Int): Int", func(r *random, c call) Value { return integer(r.below(c.Int(0))) })
	def("between(least: Int, bound: Int): Int", func(r *random, c call) Value { return integer(c.Int(0) + r.below(c.Int(1)-c.Int(0))) })
	def("nextLong(): Long", func(r *random, _ call) Value { return jvm.Long(r.NextLong()) })
	def("nextDouble(): Double", func(r *random, _ call) Value { return r.NextDouble() })
	def("nextFloat(): Float", func(r *random, _ call) Value { return jvm.Float(r.NextBits(24)) / (1 << 24) })
	def("nextBoolean(): Boolean", func(r *random, _ call) Value { return r.NextBits(1) == 1 })
	def("nextGaussian(): Double", func(r *random, _ call) Value { return r.gaussian() })
	def("nextPrintableChar(): Char", func(r *random, _ call) Value { return jvm.Char('!' + r.NextInt(94)) })
	def("nextBytes(bytes: Array[Byte]): Unit", scala.Procedure(func(r *random, c call) {
		for chunk := range slices.Chunk(c.Items(0), 4) {
			drawn := r.NextInt32()
			for i := range chunk {
				chunk[i] = jvm.Byte(drawn >> (8 * i))
			}
		}
	}))
	def("alphanumeric: Iterator[Char]", func(r *random, c call) Value {
		const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
		return endless(c, func(int) Value { return jvm.Char(letters[r.NextInt(len(letters))]) })
	})
	def("shuffle[C](items: C): C", func(r *random, c call) Value {
		all := slices.Clone(c.Items(0))
		for n := len(all); n > 1; n-- {
			k := r.NextInt(n)
			all[n-1], all[k] = all[k], all[n-1]
		}
		return c.In.Like(c.Args[0], slices.Values(all), nil)
	})
}
