package functions

import (
	"fmt"
	"math"
	"net/url"
	"slices"

	"shufflescope/engine/files"
	"shufflescope/engine/jvm"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
	"shufflescope/engine/value/numeric"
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
	declare("uuid(seed=None)", "A random identifier.", "7", func(c *Call) expr.Expr {
		seed := c.takeSeed(0)
		c.Args = nil
		return c.perTask(types.String, func(partition int64) func() any {
			r := twister(seed + partition)
			return func() any {
				a, b, c, d := r.Word(), r.Word(), r.Word(), r.Word()
				return fmt.Sprintf("%08x-%04x-4%03x-%04x-%04x%08x", a, b>>16, b&0xfff, c>>16&0x3fff|0x8000, c&0xffff, d)
			}
		})
	})
	declare("shuffle(col, seed=None)", "An array in a random order.", `"scores", 7`, shuffle)
	declare("randstr(length, seed=None)", "Random text of digits and letters.", "8, 7", func(c *Call) expr.Expr {
		const letters = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
		length, seed := int(c.constant(0, types.Integer).(int64)), c.takeSeed(1)
		if checkLength(c.Name, length, 1); length < 0 {
			panic(ast.Invalid("INVALID_PARAMETER_VALUE.LENGTH", "The length of `randstr` cannot be %d.", length))
		}
		return c.perTask(types.String, func(partition int64) func() any {
			r := jvm.NewXORShift(seed + partition)
			return func() any {
				text := make([]byte, length)
				for i := range text {
					n := r.NextInt32() % int32(len(letters))
					text[i] = letters[max(n, -n)]
				}
				return string(text)
			}
		})
	})
	declare("uniform(min, max, seed=None)", "A random number between two, which is whole if they are.", "1, 7, 7", func(c *Call) expr.Expr {
		c.expect("number")
		given, t := slices.Clone(c.Args), c.build("+", c.Args[:2]...).Type()
		if t.Kind == types.DecimalKind {
			panic(value.Unsupported("Shufflescope does not support decimals as the bounds of uniform").WithHint("Cast them to double."))
		}
		least, most, seed := c.constant(0, types.Double).(float64), c.constant(1, types.Double).(float64), c.takeSeed(2)
		convert := c.converter(types.Double, t)
		c.Args = given
		return c.perTask(t, func(partition int64) func() any {
			r := jvm.NewXORShift(seed + partition)
			return func() any { return convert(least + rounded((most-least)*r.NextDouble())) }
		})
	})

	constant := func(text func(c *Call) string) builder {
		return func(c *Call) expr.Expr {
			found := text(c)
			c.variant = found
			return c.shaped("any -> string!", false, func(values) any { return found })
		}
	}
	declare("current_catalog()", "The name of the catalog.", "", constant(func(c *Call) string { return c.Session.Catalog }))
	declare("current_schema()", "The database in which names are looked for.", "", named("current_schema", constant(func(c *Call) string { return *c.Session.Database })))
	synonyms("current_schema", "current_database")
}

// takeSeed returns the seed that an argument gives, or else one of the run's.
func (c *Call) takeSeed(i int) int64 {
	if len(c.Args) <= i {
		return c.Session.Seed()
	}
	if !c.typeOf(i).IsIntegral() {
		panic(c.mismatch(i, "INT or BIGINT"))
	}
	return c.constant(i, c.typeOf(i)).(int64)
}

// twister is seeded as Apache Commons' Mersenne Twister is.
func twister(seed int64) *numeric.Twister { return numeric.TwisterOf(uint32(seed>>32), uint32(seed)) }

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
	seed := c.takeSeed(1)
	c.Args = c.Args[:1]
	c.expect("array")
	call := c.compiled(c.typeOf(0), true, func(args []expr.Evaluator, env *expr.Env) expr.Evaluator {
		r := twister(seed + int64(env.Partition))
		return expr.Unary(func(v any) any {
			array := slices.Clone(v.(types.Array))
			for i := range array {
				j := jvm.Below(i+1, func() int64 { return int64(r.Word() >> 1) })
				array[i], array[j] = array[j], array[i]
			}
			return array
		})(args, env)
	})
	call.Nondeterministic = true
	return call
}
