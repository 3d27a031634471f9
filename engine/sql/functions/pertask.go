package functions

import (
	"fmt"
	"math"
	"math/rand/v2"
	"net/url"
	"slices"

	"shufflescope/engine/files"
	"shufflescope/engine/jvm"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

func init() {
	declare("rand(seed=None)", "A random number from 0 up to 1. Each partition draws from the seed plus its index.", "7", seeded(func(r *jvm.XORShift) func() float64 { return r.NextDouble }))
	inSQL("rand", "random")
	declare("randn(seed=None)", "A random number from the standard normal distribution.", "7", seeded(gaussians))
	declare("spark_partition_id()", "The index of the partition that a row is in.", "", func(c *Call) expr.Expr {
		return spelled("SPARK_PARTITION_ID", c.perTask(types.Integer, func(partition int64) func() any { return func() any { return partition } }))
	})
	declare("monotonically_increasing_id()", "A number that no other row has: the partition's index times 2³³, plus the row's.", "", func(c *Call) expr.Expr {
		return c.perTask(types.Long, func(partition int64) func() any {
			last := partition<<33 - 1
			return func() any { last++; return last }
		})
	})
	declare("input_file_name()", "The URL of the file that a row comes from, or empty text.", "", func(c *Call) expr.Expr {
		name := func() any {
			if c.Session.InputFile == "" {
				return ""
			}
			return (&url.URL{Scheme: "file", Path: files.Absolute(c.Session.InputFile)}).String()
		}
		return c.perTask(types.String, func(int64) func() any { return name })
	})
	declare("uuid()", "A random identifier. It differs from Spark's, which is new on every run.", "", func(c *Call) expr.Expr {
		seed := c.Session.Seed()
		return c.perTask(types.String, func(partition int64) func() any {
			r := rand.NewPCG(uint64(seed), uint64(partition))
			return func() any {
				high, low := r.Uint64(), r.Uint64()
				return fmt.Sprintf("%08x-%04x-4%03x-%04x-%012x", high>>32, high>>16&0xffff, high&0xfff, low>>50|0x8000, low&(1<<48-1))
			}
		})
	})
	declare("shuffle(col)", "An array in a random order.", `"scores"`, shuffle)
}

// perTask makes a call whose state starts anew in each task.
func (c *Call) perTask(t *types.Type, start func(partition int64) func() any) *expr.Call {
	call := neverNull(c.compiled(t, false, func(_ []expr.Evaluator, env *expr.Env) expr.Evaluator {
		next := start(int64(env.Partition))
		return func(types.Row) any { return next() }
	}))
	call.Nondeterministic = true
	return call
}

func seeded(draws func(*jvm.XORShift) func() float64) builder {
	return func(c *Call) expr.Expr {
		if len(c.Args) == 0 {
			c.Args = []expr.Expr{expr.NewLiteral(c.Session.Seed(), types.Long)}
		}
		c.expect("integral")
		seed := c.constant(0, c.typeOf(0)).(int64)
		return c.perTask(types.Double, func(partition int64) func() any {
			draw := draws(jvm.NewXORShift(seed + partition))
			return func() any { return draw() }
		})
	}
}

// gaussians is the polar method, which makes two numbers at a time.
func gaussians(r *jvm.XORShift) func() float64 {
	var ready []float64
	return func() (next float64) {
		for len(ready) == 0 {
			x, y := 2*r.NextDouble()-1, 2*r.NextDouble()-1
			if square := float64(x*x) + float64(y*y); square < 1 && square > 0 {
				scale := math.Sqrt(-2 * naturalLog(square) / square)
				ready = []float64{x * scale, y * scale}
			}
		}
		next, ready = ready[0], ready[1:]
		return next
	}
}

func shuffle(c *Call) expr.Expr {
	c.expect("array")
	seed := c.Session.Seed()
	call := c.compiled(c.typeOf(0), true, func(args []expr.Evaluator, env *expr.Env) expr.Evaluator {
		r := rand.New(rand.NewPCG(uint64(seed), uint64(env.Partition)))
		return expr.Unary(func(v any) any {
			array := slices.Clone(v.(types.Array))
			r.Shuffle(len(array), func(i, j int) { array[i], array[j] = array[j], array[i] })
			return array
		})(args, env)
	})
	call.Nondeterministic = true
	return call
}
