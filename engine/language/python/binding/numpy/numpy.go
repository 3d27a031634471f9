// Package numpy is the little of NumPy that courses use to make up data for parallelize:
// arrays of whole numbers in one dimension. All else is unsupported, by name.
//
//	numpy.go  the modules
//	array.go  the array, and how it prints
//	scalar.go its items
package numpy

import (
	"math"
	"math/bits"

	"shufflescope/engine/language/python"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
	"shufflescope/engine/value/numeric"
)

const advice phrase.Phrase = "Use lists, with the modules math, random and statistics."

// Modules returns numpy and numpy.random.
func Modules() map[string]python.Loader {
	module := func(name string, fill func(*python.Module)) python.Loader {
		return func(*python.Interpreter) *python.Module {
			m := python.NewModule(name)
			m.Advice = advice
			fill(m)
			return m
		}
	}
	return map[string]python.Loader{
		"numpy": module("numpy", func(m *python.Module) {
			m.Set("ndarray", arrayClass)
			m.Define("array", "object, **kwargs", func(c python.Call) value.Value { return newArray(c.In.Items(plain(c, "array")[0])) })
			m.Define("arange", "*args, **kwargs", func(c python.Call) value.Value {
				bounds := newArray(plain(c, "arange")[0].(value.Tuple)).items
				return newArray(c.In.Items(c.In.Call(c.In.Builtin("range"), bounds...)))
			})
		}),
		"numpy.random": module("numpy.random", func(m *python.Module) {
			m.Define("seed", "seed", python.ReturningNone(func(c python.Call) {
				if c.Int(0) < 0 || c.Int(0) > math.MaxUint32 {
					panic(value.ValueError("Seed must be between 0 and 2**32 - 1"))
				}
				*generator(c.In) = *numeric.TwisterFromWord(uint32(c.Int(0)))
			}))
			m.Define("randint", "low, high=None, size=None, **kwargs", randint)
		}),
	}
}

func unsupported(what string) *value.Exception {
	return python.Unsupported("numpy.{{.name}}", "name", what).WithHint(advice)
}

// plain returns a call's arguments, unless it has a keyword such as dtype.
func plain(c python.Call, name string) []value.Value {
	if keywords := c.Keywords(c.Position("kwargs")); len(keywords) > 0 {
		panic(unsupported(name + "(" + keywords[0].Name + "=…)"))
	}
	return c.Args
}

func generator(in *python.Interpreter) *numeric.Twister {
	return python.PerProcess(in, arrayClass, func(seed int64) *numeric.Twister { return numeric.TwisterFromWord(uint32(seed ^ seed>>32)) })
}

// randint draws as NumPy's global generator does: it masks whole words, and tries again when one is too large.
func randint(c python.Call) value.Value {
	low, high := int64(0), python.ToInt(plain(c, "random.randint")[0])
	if c.Given(1) {
		low, high = high, c.Int(1)
	}
	if low >= high {
		panic(value.ValueError("low >= high"))
	}
	twister, most := generator(c.In), uint64(high-low-1)
	draw := func() value.Value {
		for most > 0 {
			word := twister.Bits(32)
			if most > math.MaxUint32 {
				word = word<<32 | twister.Bits(32)
			}
			if word &= math.MaxUint64 >> bits.LeadingZeros64(most); word <= most {
				return low + int64(word)
			}
		}
		return low
	}
	if !c.Given(2) {
		return draw()
	}
	count, ok := c.Args[2].(int64)
	if !ok {
		panic(unsupported("random.randint(size=(…))"))
	} else if count < 0 {
		panic(value.ValueError("negative dimensions are not allowed"))
	}
	python.CheckItems(count)
	items := make([]value.Value, count)
	for i := range items {
		items[i] = draw()
	}
	return newArray(items)
}
