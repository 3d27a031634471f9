package compose

import (
	"slices"
	"strings"

	"shufflescope/engine/language/notebook"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/workspace"
)

const byteOrderMark = "\ufeff"

func (d *draft) lineStart(offset int) int {
	start := strings.LastIndexAny(d.Source[:offset], "\r\n") + 1
	if start == 0 && offset > 0 && strings.HasPrefix(d.Source, byteOrderMark) {
		return len(byteOrderMark)
	}
	return start
}

// lineEnd is the offset of the line's end, before its line break.
func (d *draft) lineEnd(offset int) int {
	if i := strings.IndexAny(d.Source[offset:], "\r\n"); i >= 0 {
		return offset + i
	}
	return len(d.Source)
}

func (d *draft) nextLine(offset int) int {
	end := d.lineEnd(offset)
	if strings.HasPrefix(d.Source[end:], "\r\n") {
		return end + 2
	}
	return min(end+1, len(d.Source))
}

// leading is the text between the start of the line and offset.
func (d *draft) leading(offset int) string { return d.Source[d.lineStart(offset):offset] }

func (d *draft) indent(s *Statement) string { return d.leading(s.Extent().From) }

// before puts a statement on the line above s.
func (d *draft) before(s *Statement, statement piece) edit {
	at := s.Extent().From
	return edit{at, at, join(statement, d.fresh(d.newline+d.indent(s)))}
}

// after puts a statement on the line below s, or at the end of the program if s is nil.
func (d *draft) after(s *Statement, statement string) edit {
	if s != nil {
		return d.inserting(d.lineEnd(s.Extent().To), d.newline+d.indent(s)+statement)
	}
	if opener := notebook.Opener(d.Source, workspace.Python); opener != "" {
		statement = d.newline + opener + d.newline + statement
	}
	if d.leading(len(d.Source)) != "" {
		statement = d.newline + statement
	}
	return d.inserting(len(d.Source), statement+d.newline)
}

// removing takes a statement out, and leaves its comments.
func (d *draft) removing(s *Statement) edit {
	var kept []string
	if s.Parent != nil && len(*s.Block) == 1 {
		kept = append(kept, "pass")
	}
	from, to := s.Extent().From, d.lineEnd(s.Extent().To)
	for _, comment := range d.File.Comments {
		if from <= comment.From && comment.From < to {
			kept = append(kept, d.text(comment))
		}
	}
	if len(kept) == 0 {
		return edit{from: d.lineStart(from), to: d.nextLine(to)}
	}
	return edit{from, to, d.fresh(strings.Join(kept, d.newline+d.indent(s)))}
}

// enclosing returns the statement of a block that is s or holds it, or nil.
func enclosing(s *Statement, block *[]*Statement) *Statement {
	for s != nil && s.Block != block {
		s = s.Parent
	}
	return s
}

// lastWith returns the last statement of first's block, from first on, that holds a node that passes a test.
func (d *draft) lastWith(first *Statement, test func(*Node) bool) *Statement {
	for _, n := range slices.Backward(d.Nodes) {
		if s := enclosing(n.Statement, first.Block); s != nil && s.Locked == "" && s.Extent().From > first.Extent().From && test(n) {
			return s
		}
	}
	return first
}

// imports are the lines that give the names that forms suggest.
var imports = [][2]string{
	{"F", "from pyspark.sql import functions as F"},
	{"Window", "from pyspark.sql import Window"},
}

// Replace puts text in place of a part of the program, and imports F if the text needs it.
func Replace(program string, at syntax.Span, text string) (string, error) {
	result, err := rework(program, func(d *draft) handle {
		needsF := strings.Contains(text, "F.")
		if needsF && len(d.Bindings("F")) > 0 && !d.isImported("F") {
			refuse("the program has a variable named F")
		}
		d.apply(d.replacing(at, text))
		d.importAll(func(name string) bool { return name == "F" && needsF })
		return nobody
	})
	if err != nil {
		return "", err
	}
	return result.Source, nil
}

// importFor imports what a node's arguments use and the program lacks.
func (d *draft) importFor(h handle) {
	d.importAll(func(name string) bool { return syntax.Mentions(d.node(h).Expr, name) })
}

func (d *draft) importAll(needed func(name string) bool) {
	for _, known := range imports {
		name, line := known[0], known[1]
		if !needed(name) || d.isImported(name) || len(d.Bindings(name)) > 0 {
			continue
		}
		block := *d.Statements[0].Block
		if i := slices.IndexFunc(block, func(s *Statement) bool { return !isPreamble(s) }); i > 0 {
			d.apply(d.after(block[i-1], line))
		} else {
			d.apply(d.before(block[0], d.fresh(line+d.newline)))
		}
	}
}

// isPreamble reports whether s is an import or a docstring.
func isPreamble(s *Statement) bool {
	switch s := s.Stmt.(type) {
	case *syntax.Import:
		return true
	case *syntax.ExprStmt:
		_, constant := s.Value.(*syntax.Constant)
		return constant
	}
	return false
}

func (d *draft) isImported(name string) bool {
	return slices.ContainsFunc(d.Statements, func(s *Statement) bool {
		imported, ok := s.Stmt.(*syntax.Import)
		return ok && slices.ContainsFunc(imported.Names, func(a *syntax.Alias) bool { return a.As == name || a.As == "" && a.Path == name })
	})
}
