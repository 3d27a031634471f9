package compose

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/trace"
)

// Set gives keys their values for all the queries of a program. Where the program
// sets a key, that value changes; otherwise a line is added above its first operator.
// Made is what a run of it did to its settings, which the text alone cannot tell:
// a key may be set in a loop, by a function, or in SQL that is put together.
func Set(program string, made []trace.Configured, settings ...trace.Setting) (string, error) {
	result, err := rework(program, func(d *draft) handle {
		var edits []edit
		for _, setting := range settings {
			edits = append(edits, d.setting(setting, made)...)
		}
		d.apply(edits...)
		return nobody
	})
	if err != nil {
		return "", err
	}
	return result.Source, nil
}

func (d *draft) setting(wanted trace.Setting, made []trace.Configured) (edits []edit) {
	line := func(session string) string {
		return fmt.Sprintf("%s.conf.set(%q, %s)", session, wanted.Key, literal(wanted.Value))
	}
	places, early := d.placesOf(wanted.Key), conf.IsCoreKey(wanted.Key)
	if len(places) == 0 && early {
		return []edit{d.settingAtStart(wanted)}
	}
	add := func(e edit) {
		if !slices.ContainsFunc(edits, func(other edit) bool { return other.from == e.from }) {
			edits = append(edits, e)
		}
	}
	for _, set := range made {
		if set.Key != wanted.Key && set.Key != "" || set.Span.Line == 0 {
			continue
		}
		early = early || !set.Late
		written := slices.DeleteFunc(slices.Clone(places), func(p place) bool { return !p.gives(set) })
		for _, p := range written {
			add(d.replacing(p.value, p.spell(wanted.Value)))
		}
		if len(written) > 0 || set.Value == wanted.Value {
			continue
		}
		if s := d.openStatementAt(set); !setsNext(s, places) {
			add(d.after(s, line(d.sessionOfCall(set.Span))))
		}
	}
	for _, p := range places {
		if p.certain {
			add(d.replacing(p.value, p.spell(wanted.Value)))
		}
	}
	if early {
		return edits
	}
	if first := d.firstWork(); first != nil {
		return append([]edit{d.before(first, d.fresh(line(d.Entry(operators.SparkSession, first.Extent().From))))}, edits...)
	}
	return append(edits, d.after(nil, line(d.Entry(operators.SparkSession, len(d.Source)))))
}

// settingAtStart gives a key to the session's builder, since it cannot change once Spark has started.
func (d *draft) settingAtStart(wanted trace.Setting) edit {
	config := fmt.Sprintf(".config(%q, %s)", wanted.Key, literal(wanted.Value))
	var built syntax.Expr
	syntax.Walk(d.File, func(node syntax.Node) bool {
		if method, ok := node.(*syntax.Attribute); ok && built == nil && method.Name.ID == "getOrCreate" && strings.Contains(d.text(method.Value.Extent()), "builder") {
			built = method.Value
			if gap := d.Source[built.Extent().To:method.Name.From]; strings.Contains(gap, "\n") && !strings.Contains(gap, "#") {
				config = strings.TrimSuffix(gap, ".") + config
			}
		}
		return built == nil
	})
	if built != nil {
		return d.inserting(built.Extent().To, config)
	}
	if d.opening() != nil || len(d.Statements) == 0 {
		refuse("{{.key}} must be set where Spark starts: set it to {{.value}} there by hand", "key", wanted.Key, "value", wanted.Value)
	}
	return d.before(d.Statements[0], d.fresh("from pyspark.sql import SparkSession"+d.newline+"spark = SparkSession.builder"+config+".getOrCreate()"+d.newline+"sc = spark.sparkContext"))
}

// openStatementAt returns the innermost statement that made a setting, and that another can follow.
func (d *draft) openStatementAt(set trace.Configured) (found *Statement) {
	for _, s := range d.Statements {
		if strings.TrimSpace(d.leading(s.Extent().From)) == "" && s.Extent().From <= set.Span.From && set.Span.To <= s.Extent().To {
			found = s
		}
	}
	if found != nil {
		switch found.Stmt.(type) {
		case *syntax.Return, *syntax.FunctionDef:
		default:
			return found
		}
	}
	refuse("line {{.line}} sets {{.key}}, and no other line can follow it there: change it by hand", "line", set.Span.Line, "key", set.Key)
	return nil
}

// setsNext reports whether the statement after s is one that sets the key.
func setsNext(s *Statement, places []place) bool {
	next := slices.Index(*s.Block, s) + 1
	return next < len(*s.Block) && slices.ContainsFunc(places, func(p place) bool { return p.certain && p.call == (*s.Block)[next].Extent() })
}

// sessionOfCall names the session as a call does, which may be in a function that knows it by another name.
func (d *draft) sessionOfCall(call trace.Span) string {
	if named := callOnSession.FindStringSubmatch(d.Source[call.From:call.To]); named != nil {
		return named[1]
	}
	return d.Entry(operators.SparkSession, call.From)
}

var callOnSession = regexp.MustCompile(`^([\w.]+)\.(?:conf\.(?:un)?set|sql)\(`)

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

// isLiteral reports whether an expression is a constant, with or without a sign.
func isLiteral(expr syntax.Expr) bool {
	if signed, ok := expr.(*syntax.Unary); ok && signed.Op == "-" {
		expr = signed.Operand
	}
	_, ok := expr.(*syntax.Constant)
	return ok
}

// firstWork returns the first statement with an operator after the session is opened, or nil.
func (d *draft) firstWork() *Statement {
	opening := d.opening()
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
