package expr

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Style is one of the two ways in which Spark spells an expression.
type Style bool

const (
	// InPlan is the spelling of explain(): isnotnull(k), cast(k as bigint).
	InPlan Style = false
	// AsName is the name of a column without an alias: (k IS NOT NULL), CAST(k AS BIGINT).
	AsName Style = true
)

// Pick returns the spelling for this style.
func (s Style) Pick(inPlan, asName string) string {
	if s == AsName {
		return asName
	}
	return inPlan
}

// Infix returns the Print of a binary operator.
func Infix(symbol string) func([]string, Style) string {
	return func(args []string, _ Style) string { return "(" + args[0] + " " + symbol + " " + args[1] + ")" }
}

// Name returns the name that Spark gives a column computed by e.
func Name(e Expr) string { return spell(e, AsName) }

// Join spells expressions as explain() does, with commas between.
func Join[T Expr](list []T) string { return strings.Join(spellEach(list, InPlan), ", ") }

func (a *Attribute) String() string      { return a.Name }
func (s *ScalarSubquery) String() string { return "scalar-subquery" }
func (l *Literal) String() string        { return spell(l, InPlan) }
func (a *Alias) String() string          { return spell(a, InPlan) }
func (o *SortOrder) String() string      { return spell(o, InPlan) }
func (c *Call) String() string           { return spell(c, InPlan) }
func (a *Aggregate) String() string      { return spell(a, InPlan) }
func (a *Analytic) String() string       { return spell(a, InPlan) }
func (w *Window) String() string         { return spell(w, InPlan) }

func spellEach[T Expr](list []T, style Style) []string {
	return value.Mapped(list, func(e T) string { return spell(e, style) })
}

func spell(e Expr, style Style) string {
	switch e := e.(type) {
	case *Literal:
		return spellLiteral(e, style)
	case *Alias:
		return spell(e.Child, style) + " AS " + e.Name
	case *SortOrder:
		direction, nulls := " ASC", " NULLS LAST"
		if e.Descending {
			direction = " DESC"
		}
		if e.NullsFirst {
			nulls = " NULLS FIRST"
		}
		return spell(e.Child, style) + direction + nulls
	case *Call:
		return spellCall(e.Name, e.Print, spellEach(e.Args, style), style)
	case *Aggregate:
		args := spellEach(e.Args, style)
		if e.Distinct {
			args[0] = style.Pick("distinct ", "DISTINCT ") + args[0]
		}
		if e.Filter != nil {
			return spellCall(e.Name, e.Print, args, style) + " FILTER (WHERE " + spell(e.Filter, style) + ")"
		}
		return spellCall(e.Name, e.Print, args, style)
	case *Analytic:
		args := spellEach(e.Args, style)
		if e.Name == "lag" && style == InPlan {
			// A plan counts the rows forwards.
			args[1] = spellOffset(e.FixedFrame.Start, style)
		}
		return spellCall(e.Name, nil, args, style)
	case *Window:
		return spellWindow(e, style)
	case *Variable:
		return style.Pick("lambda "+e.Name, "namedlambdavariable()")
	case *ScalarSubquery:
		return style.Pick(e.String(), "scalarsubquery()")
	}
	return e.String()
}

func spellCall(name string, custom func([]string, Style) string, args []string, style Style) string {
	if custom != nil {
		return custom(args, style)
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}

func spellLiteral(l *Literal, style Style) string {
	text := types.TextIn(l.Value, l.DataType, cmp.Or(l.Zone, time.UTC))
	switch v := l.Value.(type) {
	case nil:
		return style.Pick("null", "NULL")
	case types.Decimal:
		return v.JavaText()
	case types.Days, types.Micros:
		return style.Pick(text, l.DataType.SQL()+" '"+text+"'")
	case value.Bytes:
		return fmt.Sprintf(style.Pick("0x%X", "X'%X'"), string(v))
	case types.Array:
		return style.Pick(strings.ReplaceAll(text, ", ", ","), "ARRAY("+strings.Join(inSQL(v, l.DataType.Element), ", ")+")")
	case *types.Map:
		keys, items := inSQL(v.Keys, l.DataType.Key), inSQL(v.Values, l.DataType.Element)
		return style.Pick(text, "MAP("+strings.Join(value.Tabulated(len(keys), func(i int) string { return keys[i] + ", " + items[i] }), ", ")+")")
	}
	return text
}

var suffixes = map[types.Kind]string{types.ByteKind: "Y", types.ShortKind: "S", types.LongKind: "L", types.DoubleKind: "D", types.DecimalKind: "BD"}

// inSQL spells the parts of a constant, which keep their quotes and suffixes even in a column's name.
func inSQL(items types.Array, t *types.Type) []string {
	return value.Mapped(items, func(item any) string {
		if text, ok := item.(string); ok {
			return "'" + text + "'"
		} else if item == nil {
			return "CAST(NULL AS " + t.SQL() + ")"
		}
		return spellLiteral(NewLiteral(item, t), AsName) + suffixes[t.Kind]
	})
}

func spellWindow(w *Window, style Style) string {
	function, keys, order := spell(w.Function, style), spellEach(w.PartitionBy, style), spellEach(w.OrderBy, style)
	start, end := spellFrameEnd(w, w.Frame.Start, style), spellFrameEnd(w, w.Frame.End, style)
	kind := style.Pick("RowFrame", "ROWS")
	if w.Frame.Range {
		kind = style.Pick("RangeFrame", "RANGE")
	}
	if style == InPlan {
		if analytic, ok := w.Function.(*Analytic); ok && strings.HasSuffix(analytic.Name, "rank") {
			// A plan lists the sort keys as a rank's arguments.
			sortKeys := value.Mapped(w.OrderBy, func(o *SortOrder) Expr { return o.Child })
			function = analytic.Name + "(" + Join(sortKeys) + ")"
		}
		parts := append(append(keys, order...), fmt.Sprintf("specifiedwindowframe(%s, %s, %s)", kind, start, end))
		return function + " windowspecdefinition(" + strings.Join(parts, ", ") + ")"
	}
	switch function {
	case "rank()", "dense_rank()", "percent_rank()":
		function = strings.ToUpper(function)
	}
	text := function + " OVER ("
	if len(keys) > 0 {
		text += "PARTITION BY " + strings.Join(keys, ", ") + " "
	}
	if len(order) > 0 {
		text += "ORDER BY " + strings.Join(order, ", ") + " "
	}
	return text + kind + " BETWEEN " + start + " AND " + end + ")"
}

func spellFrameEnd(w *Window, offset int64, style Style) string {
	switch {
	case style == InPlan || !w.Frame.Preceding || offset >= 0 || offset == UnboundedPreceding:
		return spellOffset(offset, style)
	case w.Frame.Range && w.OrderBy[0].Type() != types.Integer && w.OrderBy[0].Type() != types.Date:
		return fmt.Sprintf("(- %d) FOLLOWING", -offset) // the cast to the key's type hides the minus from Spark
	}
	return fmt.Sprintf("%d PRECEDING", -offset)
}

func spellOffset(offset int64, style Style) string {
	switch offset {
	case UnboundedPreceding:
		return style.Pick("unboundedpreceding$()", "UNBOUNDED PRECEDING")
	case UnboundedFollowing:
		return style.Pick("unboundedfollowing$()", "UNBOUNDED FOLLOWING")
	case 0:
		return style.Pick("currentrow$()", "CURRENT ROW")
	}
	return fmt.Sprintf(style.Pick("%d", "%d FOLLOWING"), offset)
}
