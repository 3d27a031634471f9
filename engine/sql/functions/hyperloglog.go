package functions

import (
	"fmt"
	"math"
	"math/bits"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func init() {
	declareAggregate("approx_count_distinct(col, rsd=None)", "An estimate of the number of different values, from a sketch of fixed size.", `"name"`, hyperLogLog)
}

// A sketch's registers have six bits each, and lie ten to a field.
const registerBits, registersPerField = 6, 10

func register(buffer types.Row, i int) int64 {
	return buffer[i/registersPerField].(int64) >> (i % registersPerField * registerBits) & (1<<registerBits - 1)
}

func raiseRegister(buffer types.Row, i int, to int64) {
	if rise := to - register(buffer, i); rise > 0 {
		buffer[i/registersPerField] = buffer[i/registersPerField].(int64) + rise<<(i%registersPerField*registerBits)
	}
}

// hyperLogLog picks a register by a hash's first bits, and keeps there the longest run of zeros that has followed them.
func hyperLogLog(c *Call) expr.Expr {
	c.expect("orderable, double")
	deviation, t := 0.05, c.typeOf(0)
	if len(c.Args) > 1 {
		deviation = c.constant(1, types.Double).(float64)
	}
	if !(deviation >= 0.001 && deviation <= 0.39) {
		panic(c.mismatch(1, "from 0.001 to 0.39"))
	}
	c.Args = c.Args[:1]
	indexBits := int(math.Ceil(2 * math.Log2(1.106/deviation)))
	registers := 1 << indexBits
	fields := value.Tabulated(registers/registersPerField+1, func(i int) types.Field { return field(fmt.Sprintf("MS[%d]", i), types.Long) })
	return c.aggregate(&expr.Aggregator{
		DataType: types.Long, Buffer: fields, Variant: fmt.Sprint(deviation),
		Init: func(buffer types.Row) {
			for i := range buffer {
				buffer[i] = int64(0)
			}
		},
		Update: func(buffer types.Row, args []any) {
			if args[0] != nil {
				h := uint64(xxHash(args[0], t, types.HashSeed))
				raiseRegister(buffer, int(h>>(64-indexBits)), int64(bits.LeadingZeros64(h<<indexBits|1<<(indexBits-1))+1))
			}
		},
		Merge: func(buffer, other types.Row) {
			for i := range registers {
				raiseRegister(buffer, i, register(other, i))
			}
		},
		Result: func(buffer types.Row) any { return int64(math.Round(estimateCount(buffer, registers))) },
	})
}

// estimateCount goes by the empty registers while there are many. Between about 0.8 and 5 values
// to a register, Spark corrects its estimate from a table of measurements, and so differs a little.
func estimateCount(buffer types.Row, registers int) float64 {
	var inverses, empty float64
	for i := range registers {
		if inverses += math.Ldexp(1, -int(register(buffer, i))); register(buffer, i) == 0 {
			empty++
		}
	}
	m := float64(registers)
	if raw := 0.7213 / (1 + 1.079/m) * m * m / inverses; raw > 2.5*m || empty == 0 {
		return raw
	}
	return m * math.Log(m/empty)
}
