package functions

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// oddArguments has the edges of every type.
func oddArguments() (all []expr.Expr) {
	pair := types.StructOf(field("a", types.Integer), field("b", types.String))
	money := types.DecimalOf(5, 2)
	for _, kind := range []struct {
		t      *types.Type
		values []any
	}{
		{types.Null, nil},
		{types.Boolean, []any{true}},
		{types.Integer, []any{int64(0), int64(1), int64(2), int64(-3), int64(math.MaxInt32), int64(math.MinInt32)}},
		{types.Long, []any{int64(math.MinInt64), int64(math.MaxInt64)}},
		{types.Double, []any{0.5, -1e300, math.NaN(), math.Inf(1)}},
		{types.Float, []any{1.5}},
		{money, []any{cast.Parse("-999.99", money)}},
		{types.String, []any{"", "a", "é(", `%$\`, "1", "day", "a int", `{"a": [1]}`, "$.a[*]", "2024-02-29", "yyyy[-MM", "%5.2f%"}},
		{types.Binary, []any{value.Bytes("\xff")}},
		{types.Date, []any{types.Days(-1)}},
		{types.Timestamp, []any{types.Micros(1)}},
		{dayInterval, []any{int64(-types.MicrosPerDay)}},
		{yearMonthInterval, []any{int64(1)}},
		{types.ArrayOf(types.Integer, true), []any{types.Array{}, types.Array{int64(1), nil}}},
		{types.ArrayOf(pair, true), []any{types.Array{types.Row{int64(1), nil}, nil}}},
		{types.MapOf(types.String, types.Integer, true), []any{&types.Map{Keys: types.Array{"a"}, Values: types.Array{nil}}}},
		{pair, []any{types.Row{nil, "x"}}},
	} {
		for _, v := range append(kind.values, nil) {
			all = append(all, expr.NewLiteral(v, kind.t))
		}
	}
	for _, params := range [][]string{{"x"}, {"x", "y"}} {
		all = append(all, NewLambda(params, func(variables []*expr.Variable) expr.Expr { return variables[0] }))
	}
	return all
}

// outcome evaluates a call. Any refusal that a user can read counts as no problem.
func outcome(f *Function, args []expr.Expr) (problem any) {
	defer func() {
		if thrown := recover(); thrown != nil {
			if _, readable := thrown.(*value.Exception); !readable {
				problem = thrown
			}
		}
	}()
	e := f.Apply(Call{Args: args, Session: &Session{Database: new("default"), Now: func() types.Micros { return 0 }, Seed: func() int64 { return 1 }}})
	if expr.Contains[*Lambda](e) {
		return nil // The analyzer refuses a lambda that nothing has taken.
	}
	var result any
	switch e := e.(type) {
	case *expr.Analytic:
		result = expr.CompileWindow(&expr.Window{Function: e}, nil, &expr.Env{})([]types.Row{nil, nil})[0]
	case *expr.Aggregate:
		partial, total := e.NewBuffer(), e.NewBuffer()
		e.CompileUpdate(nil, &expr.Env{})(partial, nil)
		e.Merge(total, partial)
		e.Merge(total, partial)
		result = e.Result(total)
	default:
		result = expr.Evaluate(e)
	}
	if text := expr.Name(e) + e.String(); strings.Contains(text, "%!") {
		return "it is spelled " + text
	}
	if result == nil && !e.Nullable() && !IsGenerator(e) && HasTime(e) == nil {
		return "it is NULL, though its schema says that it cannot be"
	}
	if !inhabits(result, e.Type()) {
		return fmt.Sprintf("%v is no %s", result, e.Type())
	}
	return nil
}

func inhabits(v any, t *types.Type) bool {
	all := func(items types.Array, t *types.Type) bool {
		return !slices.ContainsFunc(items, func(item any) bool { return !inhabits(item, t) })
	}
	switch v := v.(type) {
	case int64:
		return t.IsIntegral() || t.IsInterval()
	case float64:
		return t.IsFloating()
	case bool:
		return t == types.Boolean
	case string:
		return t == types.String
	case value.Bytes:
		return t == types.Binary
	case types.Days:
		return t == types.Date
	case types.Micros:
		return t.IsTimestamp()
	case types.Decimal:
		return t.Kind == types.DecimalKind && v.Scale == t.Scale && v.Digits() <= t.Precision
	case types.Array:
		return t.Kind == types.ArrayKind && all(v, t.Element)
	case *types.Map:
		return t.Kind == types.MapKind && all(v.Keys, t.Key) && all(v.Values, t.Element)
	case types.Row:
		return t.Kind == types.StructKind && slices.EqualFunc(v, t.Fields, func(v any, field types.Field) bool { return inhabits(v, field.Type) })
	}
	return v == nil
}

func TestAnyArgumentsGiveAValueOfTheDeclaredTypeOrAReadableError(t *testing.T) {
	odd, random := oddArguments(), rand.New(rand.NewPCG(1, 2))
	for _, key := range slices.Sorted(maps.Keys(declared)) {
		f := declared[key]
		for range 300 * min(len(f.Params)*len(f.Params)+1, 10) {
			args := make([]expr.Expr, random.IntN(len(f.Params)+2))
			for i := range args {
				args[i] = odd[random.IntN(len(odd))]
			}
			if problem := outcome(f, args); problem != nil {
				t.Errorf("%s(%s): %v", key, expr.Join(args), problem)
				break
			}
		}
	}
}

func TestAnUnknownNameIsAMistakeUnlessSparkHasIt(t *testing.T) {
	if typo := Unknown("uper"); typo.Kind != value.KindProgram || !strings.Contains(typo.Hint, "upper") {
		t.Errorf("uper: %v, %s", typo, typo.Hint)
	}
	for _, name := range []string{"to_xml", "XPATH_INT"} {
		if Unknown(name).Kind != value.KindUnsupported {
			t.Errorf("%s is taken for a mistake", name)
		}
	}
	for _, name := range Names() {
		if lacks(name) {
			t.Errorf("%s is both declared and listed as lacking", name)
		}
	}
}
