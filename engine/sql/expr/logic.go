package expr

import (
	"slices"
	"strings"

	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Bool returns TRUE or FALSE.
func Bool(b bool) *Literal { return NewLiteral(b, types.Boolean) }

// And joins conditions, leaving out nil ones. It returns nil if none is left.
func And(conditions ...Expr) Expr {
	var all Expr
	for _, condition := range conditions {
		if all == nil {
			all = condition
		} else if condition != nil {
			all = &Call{and, []Expr{all, condition}, types.Boolean}
		}
	}
	return all
}

// Conjuncts undoes And.
func Conjuncts(condition Expr) []Expr { return operands(condition, "and") }

// Disjuncts undoes Or.
func Disjuncts(condition Expr) []Expr { return operands(condition, "or") }

func operands(condition Expr, connective string) []Expr {
	if args, ok := Is(condition, connective); ok {
		return append(operands(args[0], connective), operands(args[1], connective)...)
	}
	if condition == nil {
		return nil
	}
	return []Expr{condition}
}

// ImpliedOn returns what a condition says about these columns alone, or nil.
func ImpliedOn(condition Expr, columns []*Attribute) Expr {
	if args, ok := Is(condition, "and"); ok {
		return And(ImpliedOn(args[0], columns), ImpliedOn(args[1], columns))
	}
	if args, ok := Is(condition, "or"); ok {
		if sides := []Expr{ImpliedOn(args[0], columns), ImpliedOn(args[1], columns)}; !slices.Contains(sides, nil) {
			return Or(sides[0], sides[1])
		}
	} else if ReadsOnly(condition, columns) {
		return condition
	}
	return nil
}

// FactorOut turns (a AND b) OR (a AND c) into a AND (b OR c), which may bare a join's equality.
func FactorOut(e Expr) Expr {
	args, ok := Is(e, "or")
	if !ok || !Deterministic(e) {
		return e
	}
	left, right := Conjuncts(args[0]), Conjuncts(args[1])
	common, left := value.Split(left, func(e Expr) bool { return slices.ContainsFunc(right, EqualTo(e)) })
	_, right = value.Split(right, func(e Expr) bool { return slices.ContainsFunc(common, EqualTo(e)) })
	switch {
	case len(common) == 0:
		return e
	case len(left) == 0 || len(right) == 0:
		return And(common...)
	}
	return And(append(common, Or(And(left...), And(right...)))...)
}

// Or returns a OR b.
func Or(a, b Expr) Expr { return &Call{or, []Expr{a, b}, types.Boolean} }

// Not returns NOT a. As in Spark, a != b is NOT (a = b).
func Not(a Expr) Expr { return &Call{not, []Expr{a}, types.Boolean} }

// IsNull returns a IS NULL.
func IsNull(a Expr) Expr { return &Call{isNull, []Expr{a}, types.Boolean} }

// IsNotNull returns a IS NOT NULL.
func IsNotNull(a Expr) Expr { return &Call{isNotNull, []Expr{a}, types.Boolean} }

// Comparison compares two expressions of one type by =, <=>, <, <=, > or >=.
func Comparison(a Expr, operator string, b Expr) Expr {
	return &Call{comparisons[operator], []Expr{a, b}, types.Boolean}
}

// Mirrored gives each comparison the one that says the same with its sides swapped.
var Mirrored = map[string]string{"=": "=", "<=>": "<=>", "<": ">", "<=": ">=", ">": "<", ">=": "<="}

// In returns a IN (list), where all have one type.
func In(a Expr, list ...Expr) Expr { return &Call{in, append([]Expr{a}, list...), types.Boolean} }

// Coalesce returns the first of args, which have one type, that is not NULL.
func Coalesce(args ...Expr) Expr { return &Call{coalesce, args, args[0].Type()} }

var and, or = connective("and", false), connective("or", true)

// connective is three-valued: one decisive side settles it, even beside a NULL.
func connective(name string, decisive bool) *Function {
	return &Function{Name: name, Print: Infix(strings.ToUpper(name)), Compile: func(args []Evaluator, _ *Env) Evaluator {
		left, right := args[0], args[1]
		return func(row types.Row) any {
			a := left(row)
			if a == decisive {
				return a
			}
			if b := right(row); b == decisive || a != nil {
				return b
			}
			return nil
		}
	}}
}

var not = &Function{
	Name: "not", Strict: true, Compile: Unary(func(a any) any { return !a.(bool) }),
	Print: func(args []string, style Style) string { return style.Pick("NOT "+args[0], "(NOT "+args[0]+")") },
}

var isNull, isNotNull = nullTest("isnull", "IS NULL", true), nullTest("isnotnull", "IS NOT NULL", false)

func nullTest(name, words string, wantNull bool) *Function {
	return &Function{
		Name: name, IsNullable: Never,
		Compile: func(args []Evaluator, _ *Env) Evaluator {
			return func(row types.Row) any { return (args[0](row) == nil) == wantNull }
		},
		Print: func(args []string, style Style) string {
			return style.Pick(name+"("+args[0]+")", "("+args[0]+" "+words+")")
		},
	}
}

var comparisons = map[string]*Function{
	"=":  comparison("=", func(order int) bool { return order == 0 }),
	"<":  comparison("<", func(order int) bool { return order < 0 }),
	"<=": comparison("<=", func(order int) bool { return order <= 0 }),
	">":  comparison(">", func(order int) bool { return order > 0 }),
	">=": comparison(">=", func(order int) bool { return order >= 0 }),
	"<=>": {
		Name: "<=>", IsNullable: Never, Print: Infix("<=>"),
		Compile: Variadic(false, func(args []any) any { return types.Compare(args[0], args[1]) == 0 }),
	},
}

func comparison(symbol string, holds func(order int) bool) *Function {
	return &Function{
		Name: symbol, Strict: true, IsTotal: Always, Print: Infix(symbol),
		Compile: Binary(func(a, b any) any { return holds(types.Compare(a, b)) }),
	}
}

var in = &Function{
	Name: "in",
	Compile: func(args []Evaluator, _ *Env) Evaluator {
		return func(row types.Row) any {
			wanted := args[0](row)
			if wanted == nil {
				return nil
			}
			var otherwise any = false
			for _, arg := range args[1:] {
				if candidate := arg(row); candidate == nil {
					otherwise = nil
				} else if types.Compare(wanted, candidate) == 0 {
					return true
				}
			}
			return otherwise
		}
	},
	Print: func(args []string, style Style) string {
		return style.Pick(args[0]+" IN ("+strings.Join(args[1:], ",")+")", "("+args[0]+" IN ("+strings.Join(args[1:], ", ")+"))")
	},
}

var coalesce = &Function{
	Name:       "coalesce",
	IsNullable: AllNullable,
	Compile: func(args []Evaluator, _ *Env) Evaluator {
		return func(row types.Row) any {
			for _, arg := range args {
				if v := arg(row); v != nil {
					return v
				}
			}
			return nil
		}
	},
}
