package compose

import (
	"cmp"
	"slices"
	"strings"

	"shufflescope/engine/language/notebook"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/phrase"
	"shufflescope/engine/workspace"
)

// ReadOutline outlines a program, or the Python cells of a notebook. Its error is a [*syntax.Error].
func ReadOutline(source string) (*Outline, error) {
	file, err := syntax.Parse(notebook.Only(source, workspace.Python))
	if err != nil {
		return nil, err
	}
	r := reader{Outline: &Outline{Source: source, File: file, bindings: map[string][]*Binding{}}}
	r.scope = syntax.Span{To: len(source)}
	r.block(file.Body, "")
	for _, name := range r.early {
		if i := slices.IndexFunc(r.bindings[name.ID], func(b *Binding) bool { return b.Scope == r.scope }); i >= 0 {
			r.bindings[name.ID][i].Uses = append(r.bindings[name.ID][i].Uses, name)
		}
	}
	return r.Outline, nil
}

type reader struct {
	*Outline
	statement *Statement
	scope     syntax.Span
	// locked is why a node found now cannot be edited.
	locked phrase.Phrase
	// early are the uses of names that had no value yet, as in a function above a global.
	early []*syntax.Name
}

const (
	inLoop     phrase.Phrase = "it is made in a loop"
	inFunction phrase.Phrase = "it is made inside a function"
)

func (r *reader) block(body []syntax.Stmt, locked phrase.Phrase) {
	parent, outer := r.statement, r.locked
	siblings := new([]*Statement)
	for i, stmt := range body {
		r.locked = cmp.Or(outer, locked)
		if r.sharesLine(stmt) || i+1 < len(body) && r.sharesLine(body[i+1]) {
			r.locked = cmp.Or(r.locked, "it shares its line with another statement")
		}
		r.statement = &Statement{Stmt: stmt, Parent: parent, Block: siblings, Locked: r.locked}
		*siblings = append(*siblings, r.statement)
		r.Statements = append(r.Statements, r.statement)
		r.read(stmt)
	}
	r.statement, r.locked = parent, outer
}

func (r *reader) sharesLine(stmt syntax.Stmt) bool {
	before := strings.TrimRight(r.Source[:stmt.Extent().From], " \t\f\ufeff")
	return before != "" && !strings.ContainsAny(before[len(before)-1:], "\r\n")
}

func (r *reader) read(stmt syntax.Stmt) {
	switch s := stmt.(type) {
	case *syntax.Assign:
		if s.Value != nil {
			value := r.evaluate(s.Value)
			for _, target := range s.Targets {
				r.assign(target, value, s.To)
			}
		}
	case *syntax.AugAssign:
		r.evaluate(s.Target)
		r.evaluate(s.Value)
		r.assign(s.Target, held{}, s.To)
	case *syntax.If:
		if strings.HasPrefix(r.Source[s.From:], "elif") {
			r.statement.Locked = "it is in a condition"
		}
		r.within(r.statement.Locked, s.Test)
		r.block(s.Body, "")
		r.block(s.Else, "")
	case *syntax.For:
		r.evaluate(s.Iter)
		r.assign(s.Target, held{}, s.Iter.Extent().To)
		r.block(s.Body, inLoop)
		r.block(s.Else, "")
	case *syntax.While:
		r.within(inLoop, s.Test)
		r.block(s.Body, inLoop)
		r.block(s.Else, "")
	case *syntax.With:
		for _, item := range s.Items {
			if value := r.evaluate(item.Manager); item.Target != nil {
				r.assign(item.Target, value, item.To)
			}
		}
		r.block(s.Body, "")
	case *syntax.Try:
		r.block(s.Body, "")
		for _, handler := range s.Handlers {
			r.block(handler.Body, "")
		}
		r.block(s.Else, "")
		r.block(s.Finally, "")
	case *syntax.FunctionDef:
		r.assign(s.Name, held{}, s.From)
		locked := phrase.Phrase(inFunction)
		if s.Name.ID == "main" {
			locked = ""
		}
		r.inScope(s.Span, s.Params, func() { r.block(s.Body, locked) })
	case *syntax.ClassDef:
		r.assign(s.Name, held{}, s.From)
		r.inScope(s.Span, nil, func() { r.block(s.Body, "it is made inside a class") })
	default:
		r.children(stmt)
	}
}

func (r *reader) inScope(scope syntax.Span, params []*syntax.Parameter, read func()) {
	for _, param := range params {
		if param.Default != nil {
			r.within(inFunction, param.Default)
		}
	}
	outer := r.scope
	r.scope = scope
	for _, param := range params {
		r.assign(param.Name, held{class: predefined[param.Name.ID]}, param.To)
	}
	read()
	r.scope = outer
}

// within evaluates an expression whose nodes cannot be edited.
func (r *reader) within(locked phrase.Phrase, node syntax.Node) {
	outer := r.locked
	r.locked = cmp.Or(outer, locked)
	r.evaluate(node)
	r.locked = outer
}

// assign gives the target its value from an offset on.
func (r *reader) assign(target syntax.Node, value held, from int) {
	switch t := target.(type) {
	case *syntax.Name:
		binding := &Binding{Name: t, Statement: r.statement, Scope: r.scope, held: value, from: from}
		r.bindings[t.ID] = append(r.bindings[t.ID], binding)
		if node := binding.node(); node != nil && node.Variable == nil && node.Statement == r.statement {
			node.Variable = binding
		}
	case *syntax.Tuple, *syntax.List, *syntax.Starred:
		for _, item := range syntax.Children(t) {
			r.assign(item, held{}, from)
		}
	default:
		r.evaluate(target)
	}
}
