package functions

import (
	"math"
	"slices"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// arithmetic is an operator, for each way of holding a number.
type arithmetic struct {
	whole    func(a, b int64) (result int64, fits bool)
	floating func(a, b float64) float64
	exact    func(a, b types.Decimal) types.Decimal
	// digits gives the precision and scale of a result on decimals.
	digits func(a, b *types.Type) (precision, scale int)
	// byZero is the condition of the error for a divisor of zero, if the operator divides.
	byZero string
	// forgives is ANSI mode off: a whole number wraps round, and any other failure is NULL.
	forgives bool
}

var (
	plus = arithmetic{
		whole:    func(a, b int64) (int64, bool) { return a + b, (a+b > a) == (b > 0) },
		floating: func(a, b float64) float64 { return a + b },
		exact:    types.Decimal.Add, digits: sumDigits,
	}
	minus = arithmetic{
		whole:    func(a, b int64) (int64, bool) { return a - b, (a-b < a) == (b > 0) },
		floating: func(a, b float64) float64 { return a - b },
		exact:    types.Decimal.Sub, digits: sumDigits,
	}
	times = arithmetic{
		whole: func(a, b int64) (int64, bool) {
			short := a == int64(int32(a)) && b == int64(int32(b))
			return a * b, short || a == 0 || a*b/a == b && (a != -1 || b != math.MinInt64)
		},
		floating: func(a, b float64) float64 { return a * b },
		exact:    types.Decimal.Mul,
		digits:   func(a, b *types.Type) (int, int) { return a.Precision + b.Precision + 1, a.Scale + b.Scale },
	}
	divide = arithmetic{
		floating: func(a, b float64) float64 { return a / b },
		exact:    func(a, b types.Decimal) types.Decimal { return a.Div(b, types.MaxPrecision+1) },
		digits: func(a, b *types.Type) (int, int) {
			scale := max(6, a.Scale+b.Precision+1)
			return a.Precision - a.Scale + b.Scale + scale, scale
		},
		byZero: divideByZero,
	}
	remainder = arithmetic{
		whole:    func(a, b int64) (int64, bool) { return value.Remainder(a, b), true },
		floating: math.Mod, exact: types.Decimal.Mod, digits: remainderDigits, byZero: "REMAINDER_BY_ZERO",
	}
	positiveRemainder = arithmetic{
		whole: func(a, b int64) (int64, bool) {
			if a%b < 0 {
				return (a%b + b) % b, true
			}
			return a % b, true
		},
		floating: func(a, b float64) float64 {
			if math.Mod(a, b) < 0 {
				return math.Mod(math.Mod(a, b)+b, b)
			}
			return math.Mod(a, b)
		},
		exact: func(a, b types.Decimal) types.Decimal {
			if a.Mod(b).Unscaled.Sign() < 0 {
				return a.Mod(b).Add(b).Mod(b)
			}
			return a.Mod(b)
		},
		digits: remainderDigits, byZero: "REMAINDER_BY_ZERO",
	}
)

func init() {
	operator("+(a, b)", plus.infix)
	operator("-(a, b)", minus.infix)
	operator("*(a, b)", times.infix)
	operator("/(a, b)", divide.infix)
	operator("%(a, b)", remainder.infix)
	operator("mod(a, b)", remainder.build)
	operator("div(a, b)", func(c *Call) expr.Expr {
		c.textAsDoubles()
		c.expect("number")
		for i := range c.Args {
			if c.typeOf(i).IsFloating() {
				panic(c.mismatch(i, "a whole number or a decimal"))
			}
		}
		fail := c.onBadValue()
		return printed(nullable(c.returning(types.Long, true, func(v values) any {
			if cast.Float(v[1]) == 0 {
				return fail(dividedByZero(divideByZero))
			}
			return divide.exact(cast.Exact(v[0]), cast.Exact(v[1])).Whole().Int64()
		})), "(%s div %s)", "(%s div %s)")
	})
	declare("pmod(dividend, divisor)", "The remainder of a division, never negative for a positive divisor.", `-F.col("age"), 7`, positiveRemainder.build)
	declare("try_add(left, right)", "A sum, or NULL if it overflows.", `"age", "age"`, orNull(plus.withTimes("+")))
	declare("try_subtract(left, right)", "A difference, or NULL if it overflows.", `"age", "height"`, orNull(minus.withTimes("-")))
	declare("try_multiply(left, right)", "A product, or NULL if it overflows.", `"age", "age"`, orNull(times.withTimes("*")))
	declare("try_divide(left, right)", "A quotient, or NULL if the divisor is zero.", `"age", F.lit(0)`, orNull(divide.withTimes("/")))
	declare("try_mod(left, right)", "A remainder, or NULL if the divisor is zero.", `"age", F.lit(0)`, orNull(remainder.build))
	declare("negative(col)", "A number with its sign reversed.", `"age"`, func(c *Call) expr.Expr {
		return printed(signed(c, func(int) bool { return true }), "-%s", "negative(%s)")
	})
	pythonName("negative", "negate")
	operator("unary -(a)", func(c *Call) expr.Expr { return printed(c.build("negative", c.Args...).(*expr.Call), "-%s", "(- %s)") })
	declare("positive(col)", "A number as it is.", `"age"`, func(c *Call) expr.Expr {
		return printed(signed(c, func(int) bool { return false }), "positive(%s)", "(+ %s)")
	})
	declare("abs(col)", "A number without its sign.", `F.col("age") - 30`, func(c *Call) expr.Expr {
		return signed(c, func(sign int) bool { return sign < 0 })
	})
}

func sumDigits(a, b *types.Type) (int, int) {
	scale := max(a.Scale, b.Scale)
	return max(a.Precision-a.Scale, b.Precision-b.Scale) + scale + 1, scale
}

func remainderDigits(a, b *types.Type) (int, int) {
	scale := max(a.Scale, b.Scale)
	return min(a.Precision-a.Scale, b.Precision-b.Scale) + scale, scale
}

func (op arithmetic) infix(c *Call) expr.Expr {
	if onTimes := timeArithmetic(c); onTimes != nil {
		return onTimes
	}
	return infix(op.build(c).(*expr.Call))
}

// withTimes builds a function that also takes the dates and intervals that an operator does.
func (op arithmetic) withTimes(symbol string) builder {
	return func(c *Call) expr.Expr {
		asOperator := *c
		asOperator.Name, asOperator.Args = symbol, slices.Clone(c.Args)
		if onTimes, ok := timeArithmetic(&asOperator).(*expr.Call); ok {
			return renamed(onTimes, c.Name, c.Args...)
		}
		return op.build(c)
	}
}

func (op arithmetic) build(c *Call) expr.Expr {
	t := op.resultType(c)
	op = op.under(c)
	call := c.compiled(t, true, op.compile(t))
	if t.IsIntegral() {
		call.OnWholes = op.onWholes(t)
	}
	if op.byZero == "" {
		return nullableIf(op.forgives && t.Kind == types.DecimalKind, call)
	}
	if t.IsIntegral() {
		call.IsTotal = hasPositiveDivisor
	}
	return nullable(call)
}

func (op arithmetic) under(c *Call) arithmetic {
	op.forgives = c.isForgiving()
	return op
}

func hasPositiveDivisor(args []expr.Expr) bool {
	divisor, ok := args[1].(*expr.Literal)
	return ok && types.Compare(divisor.Value, int64(0)) > 0
}

func (op arithmetic) compile(t *types.Type) func([]expr.Evaluator, *expr.Env) expr.Evaluator {
	apply := op.on(t)
	return expr.Binary(func(a, b any) any {
		if op.byZero != "" && cast.Float(b) == 0 {
			return op.overZero()
		}
		return apply(a, b)
	})
}

func (op *arithmetic) overZero() any {
	if !op.forgives {
		panic(dividedByZero(op.byZero))
	}
	return nil
}

func (op arithmetic) onWholes(t *types.Type) func(a, b int64) (int64, bool) {
	return func(a, b int64) (int64, bool) {
		if b == 0 && op.byZero != "" {
			return 0, op.overZero() != nil
		}
		if result, fits := op.whole(a, b); fits && t.Kind == types.LongKind {
			return result, true
		}
		return op.checked(t, a, b), true
	}
}

// resultType also converts the operands.
func (op arithmetic) resultType(c *Call) *types.Type {
	c.textAsDoubles()
	a, b := c.typeOf(0), c.typeOf(1)
	if a == types.String && b == types.String {
		panic(ast.Invalid("DATATYPE_MISMATCH.BINARY_OP_WRONG_TYPE", "`%s` needs numbers, but `%s` and `%s` are both STRING.", c.Name, expr.Name(c.Args[0]), expr.Name(c.Args[1])).
			WithHint("To join text, use concat. To compute, cast the columns to a number."))
	}
	if common := types.Wider(a, b); common != nil && common.IsNumeric() && (common.Kind != types.DecimalKind || a == types.Null || b == types.Null) && !(c.Rules.Lenient && op.whole == nil) {
		c.unify()
	}
	c.expect("number")
	if t := types.Wider(c.typeOf(0), c.typeOf(1)); t.Kind != types.DecimalKind {
		if op.whole == nil {
			c.expect("double")
		}
		return c.unify()
	}
	c.Args[0], c.Args[1] = c.asDecimal(c.Args[0]), c.asDecimal(c.Args[1])
	if c.Rules.KeepsDecimalScale {
		return op.keepingScale(c.typeOf(0), c.typeOf(1))
	}
	return boundedDecimal(op.digits(c.typeOf(0), c.typeOf(1)))
}

// asDecimal gives a whole constant only the digits that it needs.
func (c *Call) asDecimal(e expr.Expr) expr.Expr {
	if literal, ok := e.(*expr.Literal); ok && e.Type().IsIntegral() && literal.Value != nil {
		return c.implicit(e, types.DecimalFor(cast.Exact(literal.Value)))
	}
	return c.implicit(e, e.Type().AsDecimal())
}

// boundedDecimal gives up digits after the point, down to six, to keep those before it.
func boundedDecimal(precision, scale int) *types.Type {
	if precision > types.MaxPrecision {
		scale = max(types.MaxPrecision-(precision-scale), min(scale, 6))
	}
	return types.DecimalOf(precision, scale)
}

// keepingScale is the type of a result that may not lose digits after the point. A quotient has no end, so it gives up half of what is too much.
func (op arithmetic) keepingScale(a, b *types.Type) *types.Type {
	precision, scale := op.digits(a, b)
	if op.whole == nil {
		whole := min(precision-scale, types.MaxPrecision)
		scale = min(scale, types.MaxPrecision)
		if excess := whole + scale - types.MaxPrecision; excess > 0 {
			scale -= excess/2 + 1
		}
	}
	return types.DecimalOf(precision, scale)
}

// on returns the operator for values whose result has type t.
func (op arithmetic) on(t *types.Type) func(a, b any) any {
	switch t.Kind {
	case types.DoubleKind:
		return func(a, b any) any { return op.floating(a.(float64), b.(float64)) }
	case types.FloatKind:
		return func(a, b any) any { return float64(float32(op.floating(a.(float64), b.(float64)))) }
	case types.DecimalKind:
		return func(a, b any) any {
			result := op.exact(a.(types.Decimal), b.(types.Decimal))
			if op.forgives {
				return cast.OrNull(func() any { return cast.Fit(result, t) })
			}
			return cast.Fit(result, t)
		}
	}
	return func(a, b any) any { return value.Box(op.checked(t, a.(int64), b.(int64))) }
}

// checked is the operator on whole numbers, whose result may not fit in type t.
func (op *arithmetic) checked(t *types.Type, a, b int64) int64 {
	result, fits := op.whole(a, b)
	if !fits || t.Kind != types.LongKind && !t.Holds(result) {
		if !op.forgives {
			panic(overflow(t))
		}
		return cast.Wrap(result, t)
	}
	return result
}

func overflow(t *types.Type) *value.Exception {
	condition := "ARITHMETIC_OVERFLOW"
	if t == types.Byte || t == types.Short {
		condition = "BINARY_" + condition
	}
	return failure("ArithmeticException", condition, "The result does not fit in %s.", t.SQL()).
		WithHint("Cast to a wider type first, or use try_add, try_multiply or try_sum to get NULL.")
}

const divideByZero = "DIVIDE_BY_ZERO"

func dividedByZero(condition string) *value.Exception {
	return failure("ArithmeticException", condition, "Division by zero.").WithHint("Use try_divide or try_mod to get NULL instead.")
}

// signed builds a function that reverses a number's sign, or leaves it.
func signed(c *Call, reverses func(sign int) bool) *expr.Call {
	if !c.typeOf(0).IsInterval() {
		c.expect("number")
	}
	t, subtract := c.typeOf(0), minus.under(c)
	return c.compiled(t, true, expr.Unary(func(v any) any {
		if !reverses(int(math.Copysign(1, cast.Float(v)))) {
			return v
		}
		switch v := v.(type) {
		case float64:
			return -v
		case types.Decimal:
			return v.Neg()
		}
		return subtract.checked(t, 0, v.(int64))
	}))
}

// orNull builds the try_ form of a function.
func orNull(build builder) builder {
	return func(c *Call) expr.Expr {
		c.forgives = false
		call := build(c).(*expr.Call)
		compile := call.Compile
		call.OnWholes = nil
		call.Compile = func(args []expr.Evaluator, env *expr.Env) expr.Evaluator {
			evaluate := compile(args, env)
			return func(row types.Row) any { return cast.OrNull(func() any { return evaluate(row) }) }
		}
		return nullable(call)
	}
}
