package functions

import (
	"math/bits"
	"strconv"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

func init() {
	for _, op := range []struct {
		symbol, name string
		summary      phrase.Phrase
		apply        func(a, b any) any
	}{
		{"&", "and", "The bitwise AND of a group's values.", func(a, b any) any { return a.(int64) & b.(int64) }},
		{"|", "or", "The bitwise OR of a group's values.", func(a, b any) any { return a.(int64) | b.(int64) }},
		{"^", "xor", "The bitwise XOR of a group's values.", func(a, b any) any { return a.(int64) ^ b.(int64) }},
	} {
		operator(op.symbol+"(a, b)", func(c *Call) expr.Expr {
			c.expect("integral")
			return infix(c.compiled(c.unify(), true, expr.Binary(op.apply)))
		})
		declareAggregate("bit_"+op.name+"(col)", op.summary, `"age"`, func(c *Call) expr.Expr {
			c.expect("integral")
			return folding(c, c.Name, c.typeOf(0), op.apply)
		})
	}
	operator("~(a)", func(c *Call) expr.Expr {
		return printed(c.shaped("integral -> same", true, func(v values) any { return ^v.long(0) }), "~%s", "~%s")
	})
	inPython("bitwise_not(col)", "A number with every bit flipped.", `"age"`, func(c *Call) expr.Expr { return c.build("~", c.Args...) })
	declareShift("shiftleft", "<<", "A number's bits moved to the left.", func(n int64, by, width int) int64 { return n << (by + 64 - width) >> (64 - width) })
	declareShift("shiftright", ">>", "A number's bits moved to the right.", func(n int64, by, _ int) int64 { return n >> by })
	declareShift("shiftrightunsigned", ">>>", "A number's bits moved to the right, with zeros coming in.", func(n int64, by, width int) int64 {
		return int64(uint64(n)<<(64-width)>>by) >> (64 - width)
	})
	declare("bit_count(col)", "The number of a number's bits that are set.", `"age"`, typed("integral -> int", func(v values) any { return int64(bits.OnesCount64(uint64(v.long(0)))) }))
	declare("bit_get(col, pos)", "One of a number's bits, counted from the right.", `"age", F.lit(2)`, func(c *Call) expr.Expr {
		c.expect("integral, int")
		width := 8 * c.typeOf(0).DefaultSize()
		return c.returning(types.Byte, true, func(v values) any {
			if v.int(1) < 0 || v.int(1) >= width {
				panic(failure("IllegalArgumentException", "INVALID_PARAMETER_VALUE.BIT_POSITION_RANGE", "The position must be from 0 to %d, but it is %d.", width-1, v[1]))
			}
			return v.long(0) >> v.int(1) & 1
		})
	})
	synonyms("bit_get", "getbit")
	declare("bin(col)", "A number in base 2.", `"age"`, typed("long -> string", func(v values) any { return strconv.FormatUint(uint64(v.long(0)), 2) }))
	declare("conv(col, fromBase, toBase)", "A number's digits in one base, as its digits in another.", `"age", 10, 3`, func(c *Call) expr.Expr {
		saturates := c.isForgiving()
		return c.shaped("string, int -> string?", true, func(v values) any { return changeBase(v, saturates) })
	})
}

func declareShift(name, symbol string, summary phrase.Phrase, shift func(n int64, by, width int) int64) {
	build := func(c *Call) expr.Expr {
		if c.typeOf(0) != types.Long {
			c.convert(0, types.Integer)
		}
		width := 8 * c.typeOf(0).DefaultSize()
		return c.shaped("integral, int -> same", true, func(v values) any { return shift(v.long(0), v.int(1)&(width-1), width) })
	}
	declare(name+"(col, numBits)", summary, `"age", 2`, build)
	operator(symbol+"(a, b)", func(c *Call) expr.Expr { return infix(build(c).(*expr.Call)) })
}

// changeBase reads digits as far as they are valid. The result is unsigned, unless its base is negative.
func changeBase(v values, saturates bool) any {
	from, to := v.int(1), max(v.int(2), -v.int(2))
	digits, negative := strings.CutPrefix(strings.ToLower(strings.TrimSpace(v.text(0))), "-")
	if min(from, to) < 2 || max(from, to) > 36 || digits == "" {
		return nil
	}
	valid := len(digits) - len(strings.TrimLeft(digits, "0123456789abcdefghijklmnopqrstuvwxyz"[:from]))
	n, err := strconv.ParseUint("0"+digits[:valid], from, 64)
	if err != nil && !saturates {
		panic(overflow(types.Long))
	}
	if negative {
		n = -n
	}
	if v.int(2) < 0 {
		return strings.ToUpper(strconv.FormatInt(int64(n), to))
	}
	return strings.ToUpper(strconv.FormatUint(n, to))
}
