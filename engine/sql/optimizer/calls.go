package optimizer

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// replaceCall spells out a function that is defined by others, so that the later rules see those.
func replaceCall(e expr.Expr) expr.Expr {
	if call, ok := e.(*expr.Call); ok && call.Replacement != nil {
		return call.Replacement(call.Args)
	}
	return e
}

// gatherConstants turns (a + 1) + 2 into a + 3, and a + 0 into a. Only whole numbers can be regrouped without a change in the result.
func gatherConstants(e expr.Expr) expr.Expr {
	outer, ok := e.(*expr.Call)
	if !ok || outer.Name != "+" && outer.Name != "*" || len(outer.Args) != 2 || !outer.DataType.IsIntegral() || !isLiteral(outer.Args[1]) {
		return e
	}
	if neutral := map[string]int64{"+": 0, "*": 1}[outer.Name]; outer.Args[1].(*expr.Literal).Value == neutral {
		return outer.Args[0]
	}
	inner, ok := expr.Is(outer.Args[0], outer.Name)
	if !ok || len(inner) != 2 {
		return e
	}
	if constants, rest := value.Split(inner, isLiteral); len(constants) == 1 {
		if gathered := foldConstants(outer.WithChildren(append(constants, outer.Args[1]))); isLiteral(gathered) {
			return outer.WithChildren(append(rest, gathered))
		}
	}
	return e
}

// simplifyCasts skips a cast to a wider whole number on the way to another number.
func simplifyCasts(e expr.Expr) expr.Expr {
	outer, ok := expr.Is(e, "cast")
	if !ok || !e.Type().IsNumeric() || !outer[0].Type().IsIntegral() {
		return e
	}
	if inner, ok := expr.Is(outer[0], "cast"); ok && inner[0].Type().IsIntegral() && widens(inner[0].Type(), outer[0].Type()) {
		// All whole numbers are held alike, so the outer cast fits the inner argument.
		return e.WithChildren(inner)
	}
	return e
}

func lastCaseWins(e expr.Expr) expr.Expr {
	changesCase := func(e expr.Expr) bool {
		call, ok := e.(*expr.Call)
		return ok && (call.Name == "upper" || call.Name == "lower")
	}
	if changesCase(e) && changesCase(e.Children()[0]) {
		return e.WithChildren(e.Children()[0].Children())
	}
	return e
}

func combineConcats(e expr.Expr) expr.Expr {
	args, ok := expr.Is(e, "concat")
	if !ok || e.Type() != types.String {
		return e
	}
	var pieces []expr.Expr
	for _, arg := range args {
		if inner, ok := expr.Is(arg, "concat"); ok {
			pieces = append(pieces, inner...)
		} else {
			pieces = append(pieces, arg)
		}
	}
	return e.WithChildren(pieces)
}

// extractDirectly takes a part of a struct or an array without building the whole.
func extractDirectly(e expr.Expr) expr.Expr {
	args, ok := expr.Is(e, "getitem")
	if !ok || !isLiteral(args[1]) {
		return e
	}
	parts, place := args[0].Children(), -1
	switch key := args[1].(*expr.Literal).Value.(type) {
	case string:
		if _, ok := expr.Is(args[0], "struct"); ok {
			place = types.FieldIndex(args[0].Type().Fields, key)
		} else if _, ok := expr.Is(args[0], "named_struct"); ok {
			place = 2*types.FieldIndex(args[0].Type().Fields, key) + 1
		}
	case int64:
		if _, ok := expr.Is(args[0], "array"); ok && key < int64(len(parts)) {
			place = int(key)
		}
	}
	if place < 0 || slices.ContainsFunc(parts, func(part expr.Expr) bool { return !expr.Deterministic(part) }) {
		return e
	}
	return parts[place]
}
