package expr

import "shufflescope/engine/sql/types"

// FieldOf takes a.b apart, where a is a struct or an array of structs.
func FieldOf(e Expr) (whole Expr, name string, ok bool) {
	args, ok := Is(e, "getitem")
	if !ok || args[0].Type().Kind == types.MapKind {
		return nil, "", false
	}
	if key, isLiteral := args[1].(*Literal); isLiteral {
		name, ok = key.Value.(string)
		return args[0], name, ok
	}
	return nil, "", false
}

// IsField reports whether e is a field of a column, at any depth.
func IsField(e Expr) bool {
	whole, _, ok := FieldOf(e)
	_, ofColumn := whole.(*Attribute)
	return ok && (ofColumn || IsField(whole))
}
