package compose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/language/python/syntax"
)

// variableNames are what a node is called unless the user names it.
var variableNames = map[string]string{
	"parallelize": "data", "range": "numbers", "textFile": "lines", "wholeTextFiles": "files", "emptyRDD": "empty",
	"map": "mapped", "mapValues": "mapped", "mapPartitions": "mapped", "mapPartitionsWithIndex": "mapped",
	"flatMap": "flattened", "flatMapValues": "flattened", "filter": "kept", "where": "kept", "keyBy": "keyed",
	"keys": "keys", "values": "values", "glom": "lists", "sample": "sampled", "union": "both", "zip": "zipped",
	"cartesian": "crossed", "coalesce": "merged", "repartition": "spread", "partitionBy": "placed",
	"reduceByKey": "reduced", "foldByKey": "folded", "aggregateByKey": "totals", "combineByKey": "combined",
	"groupByKey": "grouped", "groupBy": "grouped", "cogroup": "grouped", "distinct": "unique",
	"join": "joined", "leftOuterJoin": "joined", "rightOuterJoin": "joined", "fullOuterJoin": "joined", "crossJoin": "crossed",
	"sortByKey": "ordered", "sortBy": "ordered", "orderBy": "ordered", "sort": "ordered",
	"createDataFrame": "frame", "select": "selected", "selectExpr": "selected", "withColumn": "extended", "sql": "query",
}

func (d *draft) isTaken(name string) bool {
	return name == "sc" || name == "spark" || name == "print" || len(d.Bindings(name)) > 0 || d.isImported(name) || syntax.Mentions(d.File, name)
}

// newName returns the name that the user wants, or else an unused one that suits the operator.
func (d *draft) newName(wanted, operator string) string {
	if wanted = strings.TrimSpace(wanted); wanted != "" {
		if !syntax.IsIdentifier(wanted) || syntax.IsKeyword(wanted) {
			refuse("{{quote .wanted}} cannot be a name: use letters, digits and _, start with a letter, and avoid Python's own words", "wanted", wanted)
		}
		if d.isTaken(wanted) {
			refuse("the name {{.wanted}} is in use already: choose another", "wanted", wanted)
		}
		return wanted
	}
	stem := cmp.Or(variableNames[operator], "result")
	name := stem
	for i := 2; d.isTaken(name); i++ {
		name = fmt.Sprint(stem, i)
	}
	return name
}

// name gives a node a variable, unless it has one, by lifting it out of its statement.
func (d *draft) name(h handle, wanted string) *Binding {
	if variable := d.node(h).Variable; variable != nil {
		return variable
	}
	n := d.mustBeEditable(h)
	if n.Yields == "" {
		refuse("{{.operator}} makes no RDD or DataFrame to go on from", "operator", n.Operator())
	}
	name, span := d.newName(wanted, n.Operator()), n.Expr.Extent()
	if alone, ok := n.Statement.Stmt.(*syntax.ExprStmt); ok && alone.Value == n.Expr {
		d.apply(d.inserting(alone.From, name+" = "))
		return d.node(h).Variable
	}
	lifted := join(d.fresh(name+" = "), d.enclosed(d.cut(span.From, span.To)))
	d.apply(d.before(n.Statement, lifted), d.replacing(span, name))
	return d.node(h).Variable
}

// enclosed adds parentheses to an expression whose line breaks need them.
func (d *draft) enclosed(expression piece) piece {
	if file, err := syntax.Parse(expression.text); err == nil && len(file.Body) == 1 {
		return expression
	}
	return join(d.fresh("("), expression, d.fresh(")"))
}

// nameInputs lifts a node's inputs, from one on, out of its expression, so that they outlive it.
func (d *draft) nameInputs(h handle, from int) {
	for i := from; i < len(d.node(h).Inputs); i++ {
		d.nameInput(h, i)
	}
}

func (d *draft) nameInput(h handle, i int) {
	if input := d.node(h).Inputs[i]; input.Node != nil && contains(input.Expr, input.Node.Expr) {
		d.name(d.handle(input.Node), "")
	}
}

// holder returns the statement after which a node's variable is ready: its own,
// or the loop that it is in.
func (d *draft) holder(h handle) *Statement {
	variable := d.name(h, "")
	s := variable.Statement
	for s != nil && s.Locked != "" {
		s = s.Parent
	}
	if s == nil || d.BindingAt(variable.Name.ID, s.Extent().To) != variable || isDefinition(s) {
		d.mustBeEditable(h)
	}
	return s
}

func isDefinition(s *Statement) bool {
	switch s.Stmt.(type) {
	case *syntax.FunctionDef, *syntax.ClassDef:
		return true
	}
	return false
}

// variableAt returns a name that holds a node at a place, which it asks for
// again after each edit. It adds a second name if the first has been reused by then.
func (d *draft) variableAt(h handle, place func() int) string {
	name := d.name(h, "").Name.ID
	if d.BindingAt(name, place()).node() == d.node(h) {
		return name
	}
	alias, holder := d.newName("", d.node(h).Operator()), d.holder(h)
	d.apply(d.after(holder, alias+" = "+name))
	if d.BindingAt(alias, place()).node() != d.node(h) {
		refuse("{{.name}} is not known at that place in the program", "name", name)
	}
	return alias
}

// variableFor returns a name by which reader can use a node, moving the node up if it comes later.
func (d *draft) variableFor(reader, h handle) string {
	if h == reader || slices.Contains(d.descendants(d.node(reader)), d.node(h)) {
		refuse("{{.label}} needs {{.otherLabel}}, so it cannot be its input too", "label", d.node(h).Label(), "otherLabel", d.node(reader).Label())
	}
	place := func() int { return d.node(reader).Statement.Extent().From }
	if holder := d.holder(h); holder.Extent().From > place() {
		d.moveAbove(holder, d.node(reader).Statement)
	}
	return d.variableAt(h, place)
}

// moveAbove moves a statement above an earlier one, with the statements between that it needs.
func (d *draft) moveAbove(s, earlier *Statement) {
	target := enclosing(earlier, s.Block)
	stuck := func() {
		refuse("line {{.line}} would have to come before line {{.otherLine}}: move it there in the code first", "line", s.Extent().Line, "otherLine", earlier.Extent().Line)
	}
	if target == nil {
		stuck()
	}
	between := (*s.Block)[slices.Index(*s.Block, target) : slices.Index(*s.Block, s)+1]
	moving := map[*Statement]bool{s: true}
	for _, moved := range slices.Backward(between) {
		if !moving[moved] {
			continue
		}
		if moved == target || moved.Locked != "" {
			stuck()
		}
		for _, name := range syntax.All[*syntax.Name](moved.Stmt) {
			if needed := d.BindingAt(name.ID, name.From); needed != nil && !contains(moved, needed.Name) {
				moving[enclosing(needed.Statement, s.Block)] = true
			}
		}
	}
	var lifted []piece
	var edits []edit
	for i, moved := range between {
		if !moving[moved] {
			continue
		}
		if slices.ContainsFunc(between[:i], func(passed *Statement) bool { return !moving[passed] && d.assignsWhatIsIn(moved, passed) }) {
			stuck()
		}
		from, to := d.lineStart(moved.Extent().From), d.lineEnd(moved.Extent().To)
		lifted = append(lifted, d.cut(from, to), d.fresh(d.newline))
		edits = append(edits, edit{from: from, to: d.nextLine(to)})
	}
	at := d.lineStart(target.Extent().From)
	d.apply(append(edits, edit{at, at, join(lifted...)})...)
}

// assignsWhatIsIn reports whether s assigns to a variable that other mentions.
func (d *draft) assignsWhatIsIn(s, other *Statement) bool {
	return slices.ContainsFunc(syntax.All[*syntax.Name](other.Stmt), func(name *syntax.Name) bool {
		return slices.ContainsFunc(d.Bindings(name.ID), func(b *Binding) bool {
			return contains(s, b.Name) && contains(b.Scope, other)
		})
	})
}
