package logical

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

// WithID returns a copy of an operator that has another ID.
func WithID(p Plan, id int) Plan {
	original := reflect.ValueOf(p).Elem()
	copied := reflect.New(original.Type())
	copied.Elem().Set(original)
	p = copied.Interface().(Plan)
	p.Source().ID = id
	return p
}

// NodeID is the operator's name in the trace.
func (o Origin) NodeID() string { return "n" + strconv.Itoa(o.ID) }

// Same reports whether two plans have the same operators over the same columns.
func Same(a, b Plan) bool {
	return a == b || reflect.TypeOf(a) == reflect.TypeOf(b) &&
		slices.EqualFunc(a.Children(), b.Children(), Same) &&
		expr.EqualLists(Expressions(a), Expressions(b)) && a.String() == b.String()
}

// Identified is a leaf of another package that knows its own Fingerprint.
type Identified interface{ Identity() string }

// Fingerprint is equal for two plans that compute the same rows in the same way,
// whatever the ids and names of their columns.
func Fingerprint(p Plan) string {
	switch p := p.(type) {
	case Identified:
		return p.Identity()
	case *SubqueryAlias:
		return Fingerprint(p.Child)
	case *LogicalRDD:
		return fmt.Sprintf("rdd %p", p.RDD)
	case *LocalRelation:
		return contentOf(p)
	case *Relation:
		return fmt.Sprintf("files %s %v %p", p.Table.Path, p.Table.Schema(), p.Table.Files)
	}
	var input []*expr.Attribute
	var parts []string
	for _, child := range p.Children() {
		input = append(input, child.Output()...)
		parts = append(parts, Fingerprint(child))
	}
	positional := MapExpressions(p, func(e expr.Expr) expr.Expr { return Positional(e, input) })
	return positional.String() + "(" + strings.Join(parts, ", ") + ")"
}

// contentOf spells out the rows, since a view's VALUES are made anew each time that it is read.
func contentOf(p *LocalRelation) string {
	text := []byte("local")
	for i, column := range p.Columns {
		text = fmt.Appendf(text, " %s:", column.DataType)
		for _, row := range p.Rows {
			text = fmt.Appendf(text, "%t%q", row[i] == nil, types.Text(row[i], column.DataType))
		}
	}
	return fmt.Sprint(string(text), len(p.Rows))
}

// Positional returns e for printing only: its columns go by their place in input, and not by name.
func Positional(e expr.Expr, input []*expr.Attribute) expr.Expr {
	named := func(name string, e expr.Expr) expr.Expr { return &expr.Attribute{Name: name, DataType: e.Type()} }
	return expr.TransformUp(e, func(e expr.Expr) expr.Expr {
		switch e := e.(type) {
		case *expr.Attribute:
			return named("#"+strconv.Itoa(expr.IndexOf(input, e.ID)), e)
		case *expr.Literal:
			return named(fmt.Sprintf("%#v:%s", expr.NewLiteral(e.Value, e.DataType).String(), e.DataType), e)
		case *expr.Alias:
			return named(e.Child.String(), e)
		case *expr.Call:
			return named(e.String()+e.Variant+e.Zone.String(), e)
		case *DynamicPruning:
			return named(e.String()+Fingerprint(e.Filtered), e)
		case *expr.ScalarSubquery:
			return named(Fingerprint(e.Plan.(Plan)), e)
		}
		return e
	})
}
