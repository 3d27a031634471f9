package optimizer

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// maxInList is spark.sql.optimizer.inSetConversionThreshold.
const maxInList = 10

var opposite = map[string]string{"<": ">=", "<=": ">", ">": "<=", ">=": "<"}

func isComparison(name string) bool { return expr.Mirrored[name] != "" }

func simplifyComparison(e expr.Expr) expr.Expr {
	call, ok := e.(*expr.Call)
	if !ok || !isComparison(call.Name) {
		return e
	}
	switch a, b := call.Args[0], call.Args[1]; {
	case call.Name == "=" && isConstant(b, true):
		return a
	case call.Name == "=" && isConstant(b, false):
		return expr.Not(a)
	case expr.Equal(a, b) && expr.Deterministic(a) && (call.Name == "<=>" || !a.Nullable()):
		return expr.Bool(strings.Contains(call.Name, "="))
	}
	return e
}

// unwrapCast narrows a constant instead of widening a column, which leaves the column bare for a scan to filter by.
func unwrapCast(e expr.Expr) expr.Expr {
	call, ok := e.(*expr.Call)
	if !ok || !isComparison(call.Name) && call.Name != "in" {
		return e
	}
	if isComparison(call.Name) && isLiteral(call.Args[0]) && !isLiteral(call.Args[1]) {
		mirror := expr.Comparison(call.Args[1], expr.Mirrored[call.Name], call.Args[0])
		if bare := unwrapCast(mirror); bare != mirror {
			if turned, ok := bare.(*expr.Call); ok && isComparison(turned.Name) {
				return expr.Comparison(turned.Args[1], expr.Mirrored[turned.Name], turned.Args[0])
			}
			return bare
		}
	}
	widened, ok := expr.Is(call.Args[0], "cast")
	if ok && widened[0].Type().IsTime() {
		return unwrapTime(call)
	}
	if ok && widened[0].Type().Kind == types.DecimalKind {
		return unwrapDecimal(call, widened[0])
	}
	if !ok || !widened[0].Type().IsIntegral() || !widens(widened[0].Type(), call.Args[0].Type()) {
		return e
	}
	own, operator, args := widened[0].Type(), call.Name, []expr.Expr{widened[0]}
	for _, arg := range call.Args[1:] {
		bound, ok := numberIn(arg)
		if whole := math.Trunc(bound); ok && whole != bound && opposite[operator] != "" {
			operator, bound = pastWhole(operator, bound, arg.Type())
		}
		if !ok || bound != math.Trunc(bound) || !own.Holds(int64(bound)) {
			return e
		}
		args = append(args, expr.NewLiteral(int64(bound), own))
	}
	if operator == "in" {
		return expr.In(args[0], args[1:]...)
	}
	return expr.Comparison(args[0], operator, args[1])
}

// unwrapDecimal compares a decimal in its own type, if that holds the constants as they are.
func unwrapDecimal(comparison *expr.Call, bare expr.Expr) expr.Expr {
	own, wide, args := bare.Type(), comparison.Args[0].Type(), []expr.Expr{bare}
	if wide.Kind != types.DecimalKind || wide.Scale != own.Scale || wide.Precision < own.Precision || comparison.Variant != "" {
		return comparison
	}
	for _, arg := range comparison.Args[1:] {
		if !isLiteral(arg) || isNull(arg) {
			return comparison
		}
		narrowed, fits := types.FitDecimal(arg.(*expr.Literal).Value.(types.Decimal), own)
		if !fits {
			return comparison
		}
		args = append(args, expr.NewLiteral(narrowed, own))
	}
	return comparison.WithChildren(args)
}

// widens reports whether every whole number of one type is exactly a number of another.
func widens(whole, to *types.Type) bool {
	return to.IsIntegral() && whole.Kind < to.Kind || to.Kind == types.DoubleKind && whole.Kind < types.LongKind ||
		to.Kind == types.DecimalKind && to.Precision-to.Scale >= 5*whole.DefaultSize()/2
}

// numberIn reads a constant that is short enough for a float64 to tell it from the whole numbers around it.
func numberIn(e expr.Expr) (float64, bool) {
	literal, ok := e.(*expr.Literal)
	if !ok || literal.Value == nil {
		return 0, false
	}
	text := types.Text(literal.Value, literal.DataType)
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil && len(text) <= 15 && math.Abs(n) < 1e15
}

// pastWhole restates a bound that lies between two whole numbers.
func pastWhole(operator string, bound float64, t *types.Type) (string, float64) {
	above := strings.HasPrefix(operator, ">")
	roundsUp := bound < 0
	if t.Kind == types.DecimalKind {
		roundsUp = operator == ">=" || operator == "<"
	}
	switch {
	case roundsUp && above:
		return ">=", math.Ceil(bound)
	case roundsUp:
		return "<", math.Ceil(bound)
	case above:
		return ">", math.Floor(bound)
	}
	return "<=", math.Floor(bound)
}

// optimizeIn drops repeated values, and looks a long list up in a set.
func optimizeIn(e expr.Expr) expr.Expr {
	call, ok := e.(*expr.Call)
	if !ok || call.Name != "in" || call.Variant != "" || !all(call.Args[1:], isLiteral) {
		return e
	}
	set := map[string]bool{}
	list := value.Kept(call.Args[1:], func(item expr.Expr) bool {
		key := types.Key(item.(*expr.Literal).Value)
		isNew := !set[key]
		set[key] = true
		return isNew
	})
	switch {
	case len(list) == 1:
		return expr.Comparison(call.Args[0], "=", list[0])
	case len(list) > maxInList:
		return &expr.Call{Function: inSet(set), Args: append(call.Args[:1:1], list...), DataType: types.Boolean}
	}
	return expr.In(call.Args[0], list...)
}

func inSet(set map[string]bool) *expr.Function {
	var otherwise any
	if !set[types.Key(nil)] {
		otherwise = false
	}
	return &expr.Function{
		Name: "in", Variant: "set",
		Compile: func(args []expr.Evaluator, _ *expr.Env) expr.Evaluator {
			return func(row types.Row) any {
				wanted := args[0](row)
				switch {
				case wanted == nil:
					return nil
				case set[types.Key(wanted)]:
					return true
				}
				return otherwise
			}
		},
		Print: func(args []string, _ expr.Style) string {
			return args[0] + " INSET " + strings.Join(slices.Sorted(slices.Values(args[1:])), ", ")
		},
	}
}

// simplifyLike tests for a plain piece of text where a pattern needs no more.
func simplifyLike(e expr.Expr) expr.Expr {
	call, ok := e.(*expr.Call)
	if !ok || call.Name != "like" || len(call.Args) != 2 || !isLiteral(call.Args[1]) {
		return e
	}
	pattern, _ := call.Args[1].(*expr.Literal).Value.(string)
	test := func(name, piece string) expr.Expr {
		return functions.Build(name, call.Args[0], expr.NewLiteral(piece, types.String))
	}
	switch pieces := strings.Split(pattern, "%"); {
	case strings.Trim(pattern, "%") == "" || strings.ContainsAny(pattern, `_\`):
	case len(pieces) == 1:
		return test("=", pattern)
	case len(pieces) == 2 && pieces[0] == "":
		return test("endswith", pieces[1])
	case len(pieces) == 2 && pieces[1] == "":
		return test("startswith", pieces[0])
	case len(pieces) == 2:
		shortest := expr.NewLiteral(int64(utf8.RuneCountInString(pattern)-1), types.Integer)
		return expr.And(expr.Comparison(functions.Build("length", call.Args[0]), ">=", shortest), expr.And(test("startswith", pieces[0]), test("endswith", pieces[1])))
	case len(pieces) == 3 && pieces[0] == "" && pieces[2] == "":
		return test("contains", pieces[1])
	}
	return e
}
