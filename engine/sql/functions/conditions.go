package functions

import (
	"math"
	"slices"
	"strings"

	"github.com/cockroachdb/apd/v3"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

func init() {
	for _, symbol := range []string{"=", "<=>", "<", "<=", ">", ">="} {
		operator(symbol+"(a, b)", func(c *Call) expr.Expr {
			if test := c.flagAgainstNumber(); test != nil {
				return test
			}
			c.roundBound()
			c.comparable(c.comparedAs)
			return expr.Comparison(c.Args[0], symbol, c.Args[1])
		})
	}
	synonyms("=", "==")
	operator("!=(a, b)", func(c *Call) expr.Expr { return expr.Not(c.build("=", c.Args...)) })
	synonyms("!=", "<>")
	operator("and(a, b)", logic(func(args []expr.Expr) expr.Expr { return expr.And(args...) }))
	operator("or(a, b)", logic(func(args []expr.Expr) expr.Expr { return expr.Or(args[0], args[1]) }))
	operator("not(a)", logic(func(args []expr.Expr) expr.Expr { return expr.Not(args[0]) }))
	operator("in(a, *list)", func(c *Call) expr.Expr {
		if c.comparable(c.Rules.Wider); len(c.Args) == 1 {
			return expr.Bool(false)
		}
		return expr.In(c.Args[0], c.Args[1:]...)
	})
	operator("between(a, low, high)", func(c *Call) expr.Expr {
		both := expr.And(c.build(">=", c.Args[0], c.Args[1]), c.build("<=", c.Args[0], c.Args[2]))
		return renamed(both, c.Name, c.Args...)
	})
	operator("case(condition, value, *more)", caseWhen)
	operator("if(condition, then, otherwise)", func(c *Call) expr.Expr {
		call := caseWhen(c).(*expr.Call)
		return printed(call, "if (%s) %s else %s", "(IF(%s, %s, %s))")
	})

	operator("decode(subject, first, *more)", decode)

	declare("isnull(col)", "Whether a value is NULL.", `"age"`, func(c *Call) expr.Expr { return expr.IsNull(c.Args[0]) })
	declare("isnotnull(col)", "Whether a value is not NULL.", `"age"`, func(c *Call) expr.Expr { return expr.IsNotNull(c.Args[0]) })
	declare("isnan(col)", "Whether a number is NaN.", `"height"`, lenient("double -> boolean!", func(v values) any { return isNaN(v[0]) }))
	declare("nanvl(col1, col2)", "The first number, or the second if that is NaN.", `"height", F.lit(0.0)`, lenient("double -> double", func(v values) any {
		if isNaN(v[0]) {
			return v[1]
		}
		return v[0]
	}))
	declare("coalesce(*cols)", "The first value that is not NULL.", `"age", F.lit(0)`, coalesce)
	declare("nvl(col1, col2)", "The first value, or the second if that is NULL.", `"age", F.lit(0)`, func(c *Call) expr.Expr {
		return renamed(c.build("coalesce", c.Args...), c.Name, c.Args...)
	})
	synonyms("nvl", "ifnull")
	declare("nvl2(col1, col2, col3)", "The second value if the first is not NULL, and else the third.", `"age", "name", F.lit("?")`, func(c *Call) expr.Expr {
		call := c.returning(c.unify(1, 2), false, func(v values) any {
			if v[0] != nil {
				return v[1]
			}
			return v[2]
		})
		call.IsNullable = func(args []expr.Expr) bool { return expr.AnyNullable(args[1:]) }
		return call
	})
	declare("nullif(col1, col2)", "The first value, or NULL if it equals the second.", `"age", F.lit(36)`, func(c *Call) expr.Expr {
		common := c.meeting(c.comparedAs, c.typeOf(0), c.typeOf(1))
		widen := c.converter(c.typeOf(0), common)
		c.Args[1] = c.implicit(c.Args[1], common)
		return printed(nullable(c.returning(c.typeOf(0), false, func(v values) any {
			if v[0] == nil || v[1] != nil && types.Compare(widen(v[0]), v[1]) == 0 {
				return nil
			}
			return v[0]
		})), "if ((%[1]s = %[2]s)) null else %[1]s", "nullif(%s, %s)")
	})
	declare("zeroifnull(col)", "A number, or 0 in place of NULL.", `"age"`, func(c *Call) expr.Expr {
		return renamed(c.build("coalesce", c.Args[0], integer(0)), c.Name, c.Args...)
	})
	declare("nullifzero(col)", "A number, or NULL in place of 0.", `F.col("age") - 25`, func(c *Call) expr.Expr {
		return renamed(c.build("nullif", c.Args[0], integer(0)), c.Name, c.Args...)
	})
	declare("equal_null(col1, col2)", "Whether two values are equal, with NULL equal to NULL.", `"age", "age"`, func(c *Call) expr.Expr {
		c.comparable(c.comparedAs)
		return neverNull(c.returning(types.Boolean, false, func(v values) any { return types.Compare(v[0], v[1]) == 0 }))
	})
	declare("greatest(*cols)", "The largest of a row's values, leaving out NULLs.", `"age", F.lit(30)`, extreme(1))
	declare("least(*cols)", "The smallest of a row's values, leaving out NULLs.", `"age", F.lit(30)`, extreme(-1))
}

func isNaN(v any) bool { return v != v }

// roundBound turns n > 2.5 into n > 2, for a whole n, so that it need not become a decimal.
func (c *Call) roundBound() {
	for side, upwards := range [][]string{{">", "<="}, {"<", ">="}} {
		literal, ok := c.Args[side].(*expr.Literal)
		if !ok || !c.typeOf(1-side).IsIntegral() || strings.HasPrefix(c.Name, "=") || c.Name == "<=>" {
			continue
		}
		if bound, ok := literal.Value.(types.Decimal); ok && math.Abs(bound.Float()) < 1e18 {
			whole := bound.Round(0, apd.RoundFloor)
			if slices.Contains(upwards, c.Name) {
				whole = bound.Round(0, apd.RoundCeiling)
			}
			c.Args[side] = expr.NewLiteral(whole.Unscaled.Int64(), types.Long)
		}
	}
}

// comparable converts the arguments to one type that has an order.
func (c *Call) comparable(wider widening) {
	// Structs whose fields have the same types are compared whatever those are named.
	sameType := func(a, b types.Field) bool { return a.Type.Same(b.Type) }
	for i := range c.Args {
		if first, other := c.typeOf(0), c.typeOf(i); first.Kind == types.StructKind && slices.EqualFunc(first.Fields, other.Fields, sameType) {
			fields := slices.Clone(other.Fields)
			for j := range fields {
				fields[j].Name = first.Fields[j].Name
			}
			c.convert(i, types.StructOf(fields...))
		}
	}
	if !c.unifyBy(wider).Orderable() {
		panic(ast.Invalid("DATATYPE_MISMATCH.INVALID_ORDERING_TYPE", "`%s` cannot compare values of type %s.", c.Name, c.typeOf(0).SQL()))
	}
}

// decode reads bytes as text. With more than two arguments it is a CASE, in which NULL matches NULL.
func decode(c *Call) expr.Expr {
	if len(c.Args) == 2 {
		return decodeText(c)
	}
	var branches []expr.Expr
	for pair := range slices.Chunk(c.Args[1:], 2) {
		if len(pair) == 2 {
			branches = append(branches, c.build("<=>", c.Args[0], pair[0]))
		}
		branches = append(branches, pair[len(pair)-1])
	}
	return renamed(c.build("case", branches...), c.Name, c.Args...)
}

func logic(build func(args []expr.Expr) expr.Expr) builder {
	return func(c *Call) expr.Expr {
		for i, arg := range c.Args {
			if t := arg.Type(); t != types.Boolean && t != types.Null && t != types.String {
				panic(c.mismatch(i, "BOOLEAN").WithHint("In Python, & and | bind tighter than comparisons: write (a > 1) & (b < 2)."))
			}
		}
		c.expect("boolean")
		return build(c.Args)
	}
}

func coalesce(c *Call) expr.Expr {
	c.atLeast(1)
	t := c.unify()
	call := expr.Coalesce(c.Args...).(*expr.Call)
	call.DataType = t
	return call
}

func extreme(direction int) builder {
	return func(c *Call) expr.Expr {
		c.atLeast(2)
		c.comparable(c.widerWithoutText)
		call := c.returning(c.typeOf(0), false, func(v values) (best any) {
			for _, candidate := range v {
				best = better(direction, best, candidate)
			}
			return best
		})
		call.IsNullable = expr.AllNullable
		return call
	}
}

// better returns the larger value for direction 1 and the smaller for -1. NULL always loses.
func better(direction int, best, candidate any) any {
	if best == nil || candidate != nil && types.Compare(candidate, best) == direction {
		return candidate
	}
	return best
}

// caseWhen takes conditions and their values in turn, and then perhaps the value otherwise.
func caseWhen(c *Call) expr.Expr {
	var results []int
	for i := range c.Args {
		if i%2 == 1 || i == len(c.Args)-1 {
			results = append(results, i)
		} else if c.typeOf(i) == types.String {
			panic(c.mismatch(i, "BOOLEAN"))
		} else {
			c.convert(i, types.Boolean)
		}
	}
	call := c.compiled(c.unify(results...), false, func(args []expr.Evaluator, _ *expr.Env) expr.Evaluator {
		return func(row types.Row) any {
			rest := args
			for ; len(rest) >= 2; rest = rest[2:] {
				if expr.IsTrue(rest[0](row)) {
					return rest[1](row)
				}
			}
			if len(rest) == 1 {
				return rest[0](row)
			}
			return nil
		}
	})
	call.IsTotal = func(args []expr.Expr) bool { return len(args)%2 == 1 }
	call.IsNullable = func(args []expr.Expr) bool {
		for i := 1; i < len(args); i += 2 {
			if args[i].Nullable() {
				return true
			}
		}
		return len(args)%2 == 0 || args[len(args)-1].Nullable()
	}
	call.Print = func(args []string, _ expr.Style) string {
		words := []string{"CASE"}
		for pair := range slices.Chunk(args, 2) {
			if len(pair) == 2 {
				words = append(words, "WHEN", pair[0], "THEN", pair[1])
			} else {
				words = append(words, "ELSE", pair[0])
			}
		}
		return strings.Join(words, " ") + " END"
	}
	return call
}
