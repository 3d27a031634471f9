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
func find(in syntax.Expr, test func(syntax.Node) bool) (found []syntax.Node) {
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
