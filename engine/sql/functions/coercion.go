package functions

import (
	"slices"
	"strings"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// In ANSI mode, text that meets another type is read as that type. With it off there are three
// rules: text stays text in a shared column, becomes a double in arithmetic, and takes the other side's type in a comparison.

// widening gives the type in which two others meet, or nil.
type widening func(a, b *types.Type) *types.Type

// unify converts the arguments at some positions, or else all, to their common type.
func (c *Call) unify(positions ...int) *types.Type { return c.unifyBy(c.Rules.Wider, positions...) }

func (c *Call) unifyBy(wider widening, positions ...int) *types.Type {
	if positions == nil {
		positions = value.Tabulated(len(c.Args), func(i int) int { return i })
	}
	common := types.Null
	if c.Rules.Lenient && slices.ContainsFunc(positions, func(i int) bool { return c.typeOf(i) == types.String }) && wider(types.String, types.Long) == types.String {
		// Text goes first, since it can hold two types that have nothing else in common.
		common = types.String
	}
	for _, i := range positions {
		common = c.meeting(wider, common, c.typeOf(i))
	}
	for _, i := range positions {
		c.Args[i] = c.implicit(c.Args[i], common)
	}
	return common
}

func (c *Call) meeting(wider widening, a, b *types.Type) *types.Type {
	common := wider(a, b)
	if common == nil {
		panic(ast.Invalid("DATATYPE_MISMATCH.DATA_DIFF_TYPES", "`%s` needs values of one type, but has %s and %s.", c.Name, a.SQL(), b.SQL()).
			WithHint("Convert one of them with cast."))
	}
	return common
}

// widerWithoutText is for the functions that never make text of an argument.
func (c *Call) widerWithoutText(a, b *types.Type) *types.Type {
	if c.Rules.Lenient {
		return types.LegacyWiderWithoutText(a, b)
	}
	return c.Rules.Wider(a, b)
}

// comparedAs is the type in which two values are compared. So with ANSI mode off, '1.5' = 1 is true: the text becomes an int.
func (c *Call) comparedAs(a, b *types.Type) *types.Type {
	if b == types.String || b == types.Boolean && a != types.String {
		a, b = b, a
	}
	switch {
	case !c.Rules.Lenient || a == types.Null || b == types.Null:
	case a == types.String && b.Kind == types.DecimalKind:
		return types.Double
	case a == types.String && !b.IsNested() && !b.IsInterval():
		return b
	case a == types.Boolean && b.IsNumeric() && !strings.ContainsAny(strings.TrimPrefix(c.Name, "<=>"), "<>"):
		return b
	}
	return c.widerWithoutText(a, b)
}

// flagAgainstNumber turns flag = 1 into the flag itself and flag = 0 into its opposite, with ANSI mode off. It returns nil for any other comparison.
func (c *Call) flagAgainstNumber() expr.Expr {
	for side, flag := range c.Args {
		number, ok := c.Args[1-side].(*expr.Literal)
		if !ok || !c.Rules.Lenient || flag.Type() != types.Boolean || number.Value == nil || !number.DataType.IsNumeric() {
			continue
		}
		switch test := map[float64]expr.Expr{1: flag, 0: expr.Not(flag)}[cast.Float(number.Value)]; {
		case test != nil && c.Name == "<=>":
			return expr.And(expr.IsNotNull(flag), test)
		case c.Name == "=" || c.Name == "==":
			return test
		}
	}
	return nil
}

// refuseText is for an argument that is read from text in ANSI mode only.
func (c *Call) refuseText(i int, wanted *types.Type) {
	if c.Rules.Lenient && c.typeOf(i) == types.String && wanted != types.String {
		panic(c.mismatch(i, wanted.SQL()))
	}
}

// textAsDoubles is the rule of arithmetic with ANSI mode off.
func (c *Call) textAsDoubles() {
	for i := range c.Args {
		if c.Rules.Lenient && c.typeOf(i) == types.String {
			c.convert(i, types.Double)
		}
	}
}
