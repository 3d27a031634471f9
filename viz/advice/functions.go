package advice

import (
	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/language/python/syntax"
)

// function is a function of one parameter that is a single expression.
type function struct {
	param string
	body  syntax.Expr
	// inline marks a lambda that stands in the call itself.
	inline bool
}

// argumentF returns the expression that a node's call gives its parameter f, or nil.
func argumentF(node *compose.Node) syntax.Expr {
	if node == nil || len(node.Main().Arguments("f")) == 0 {
		return nil
	}
	return node.Main().Arguments("f")[0].Value
}

// functionOf reads a lambda, or the def that a name stands for.
func (a *adviser) functionOf(expr syntax.Expr) (function, bool) {
	switch e := expr.(type) {
	case *syntax.Lambda:
		if len(e.Params) == 1 {
			return function{e.Params[0].Name.ID, e.Body, true}, true
		}
	case *syntax.Name:
		binding := a.program.BindingAt(e.ID, e.From)
		if binding == nil {
			break
		}
		if def, ok := binding.Statement.Stmt.(*syntax.FunctionDef); ok && len(def.Params) == 1 && len(def.Body) == 1 {
			if returned, ok := def.Body[0].(*syntax.Return); ok && returned.Value != nil {
				return function{def.Params[0].Name.ID, returned.Value, false}, true
			}
		}
	}
	return function{}, false
}

func isName(node syntax.Node, id string) bool {
	name, ok := node.(*syntax.Name)
	return ok && name.ID == id
}

// isItem reports whether a node is the function's parameter, indexed so.
func (f function) isItem(node syntax.Node, index int64) bool {
	subscript, ok := node.(*syntax.Subscript)
	if !ok || !isName(subscript.Value, f.param) {
		return false
	}
	constant, ok := subscript.Index.(*syntax.Constant)
	return ok && constant.Value == index
}

// newValue returns v if the function is of the form lambda kv: (kv[0], v), and else nil.
func (f function) newValue() syntax.Expr {
	if pair, ok := f.body.(*syntax.Tuple); ok && len(pair.Items) == 2 && f.isItem(pair.Items[0], 0) {
		return pair.Items[1]
	}
	return nil
}

// find returns the outermost parts of an expression that pass a test.
func find(in syntax.Node, test func(syntax.Node) bool) (found []syntax.Node) {
	syntax.Walk(in, func(node syntax.Node) bool {
		passes := test(node)
		if passes {
			found = append(found, node)
		}
		return !passes
	})
	return found
}

func mentions(in syntax.Expr, name string) int {
	return len(find(in, func(node syntax.Node) bool { return isName(node, name) }))
}

// find searches the whole program. One in another language has nothing to find.
func (a *adviser) find(test func(syntax.Node) bool) []syntax.Node {
	if a.program.File == nil {
		return nil
	}
	return find(a.program.File, test)
}

// lastName is year for both year and F.year, and "" for anything else.
func lastName(node syntax.Node) string {
	switch node := node.(type) {
	case *syntax.Name:
		return node.ID
	case *syntax.Attribute:
		return node.Name.ID
	}
	return ""
}

// textOf is the value of a string literal, or "".
func textOf(node syntax.Node) (text string) {
	if constant, ok := node.(*syntax.Constant); ok {
		text, _ = constant.Value.(string)
	}
	return text
}

// asColumn writes an argument that names a column, or is one, as a Column. It is "" for a variable, which could be either.
func (a *adviser) asColumn(argument syntax.Node) string {
	written := argument.Extent().Text(a.program.Source)
	callee, _ := soleArgument(argument)
	switch argument := argument.(type) {
	case *syntax.Constant:
		return "F.col(" + written + ")"
	case *syntax.Subscript:
		if textOf(argument.Index) != "" {
			return written
		}
	case *syntax.Attribute:
		return written
	case *syntax.Call:
		if lastName(callee) == "col" {
			return written
		}
	}
	return ""
}
