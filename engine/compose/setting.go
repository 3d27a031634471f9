package compose

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/compose/outline"
	"shufflescope/engine/operators"
	"shufflescope/engine/python/syntax"
)

// Setting is a config key and its value as Spark reads it: 4, false or 64kb.
type Setting struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// Set gives config keys their values in a program. If the program sets a key
// already, those values change; otherwise a line is added above its first operator.
func Set(program string, settings ...Setting) (string, error) {
	result, err := rework(program, func(d *draft) handle {
		for _, setting := range settings {
			d.set(setting.Key, literal(setting.Value))
		}
		return nobody
	})
	if err != nil {
		return "", err
	}
	return result.Source, nil
}

// Settings returns the value that a program last gives each key, as it is written but for quotes.
func Settings(o *outline.Outline) map[string]string {
	settings := map[string]string{}
	for key, values := range settingValues(o) {
		text := values[len(values)-1].Extent().Text(o.Source)
		if text == "True" || text == "False" {
			text = strings.ToLower(text)
		}
		settings[key] = strings.Trim(text, `"'`)
	}
	return settings
}

// spark.conf.set takes no float, so a fraction is written as text.
var integer = regexp.MustCompile(`^-?(0|[1-9]\d*)$`)

func literal(value string) string {
	switch value = strings.TrimSpace(value); {
	case strings.EqualFold(value, "true"):
		return "True"
	case strings.EqualFold(value, "false"):
		return "False"
	case integer.MatchString(value):
		return value
	}
	return strconv.Quote(value)
}

// settingValues returns the expressions that give each key its values. For a
// variable that is assigned a literal once, such as a knob, that is the literal.
func settingValues(o *outline.Outline) map[string][]syntax.Expr {
	values := map[string][]syntax.Expr{}
	syntax.Walk(o.File, func(node syntax.Node) bool {
		call, ok := node.(*syntax.Call)
		if !ok || len(call.Args) != 2 {
			return true
		}
		method, _ := call.Func.(*syntax.Attribute)
		named, _ := call.Args[0].Value.(*syntax.Constant)
		if method == nil || named == nil || method.Name.ID != "set" && method.Name.ID != "config" {
			return true
		}
		value := call.Args[1].Value
		if name, ok := value.(*syntax.Name); ok && len(o.Bindings(name.ID)) == 1 {
			if assignment, ok := o.Bindings(name.ID)[0].Statement.Stmt.(*syntax.Assign); ok && IsLiteral(assignment.Value) {
				value = assignment.Value
			}
		}
		if key, ok := named.Value.(string); ok && !slices.Contains(values[key], value) {
			values[key] = append(values[key], value)
		}
		return true
	})
	return values
}

// IsLiteral reports whether an expression is a constant, with or without a sign.
func IsLiteral(expr syntax.Expr) bool {
	if signed, ok := expr.(*syntax.Unary); ok && signed.Op == "-" {
		expr = signed.Operand
	}
	_, ok := expr.(*syntax.Constant)
	return ok
}

func (d *draft) set(key, value string) {
	var edits []edit
	values := settingValues(d.Outline)[key]
	for _, old := range values {
		edits = append(edits, d.replacing(old, value))
	}
	first := d.firstWork()
	// A value that is only set after the work has begun does not cover all of it.
	if len(values) == 0 || first != nil && d.firstAction() < values[0].Extent().From {
		line := func(at int) string {
			return fmt.Sprintf("%s.conf.set(%q, %s)", d.Entry(operators.SparkSession, at), key, value)
		}
		if first != nil {
			edits = append([]edit{d.before(first, d.fresh(line(first.Extent().From)))}, edits...)
		} else {
			edits = append(edits, d.after(nil, line(len(d.Source))))
		}
	}
	d.apply(edits...)
}

// firstWork returns the first statement with an operator after the session is opened, or nil.
func (d *draft) firstWork() *outline.Statement {
	opening := d.Opening()
	for _, n := range d.Nodes {
		s := n.Statement
		for s != nil && s.Locked != "" {
			s = s.Parent
		}
		if s != nil && (opening == nil || s.Extent().From > opening.Extent().From) {
			return s
		}
	}
	if opening != nil && opening.Locked == "" {
		if i := slices.Index(*opening.Block, opening); i+1 < len(*opening.Block) {
			return (*opening.Block)[i+1]
		}
	}
	return nil
}

// firstAction returns the offset of the first action that reads data, or the program's length.
func (d *draft) firstAction() int {
	for _, n := range d.Nodes {
		if operator := n.Main().Operator; operator.Kind == operators.Action && operator.Receiver != operators.DataFrameWriter {
			return n.Span().From
		}
	}
	return len(d.Source)
}
