package compose

import (
	"slices"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/session/operators"
)

// Other is the parameter by which a join, a union and their like take their second input.
const Other = "other"

// paramOf returns the parameter that takes argument i, or the zero Param.
func (l Link) paramOf(i int) operators.Param {
	params, argument := l.Operator.Params, l.Call.Args[i]
	if l.countless {
		params = params[1:]
	}
	for at, param := range params {
		if argument.Name != nil && (param.Name == argument.Name.ID && param.Stars == 0 || param.Stars == 2) ||
			argument.Name == nil && (at == i && argument.Stars == 0 && param.Stars == 0 || at <= i && param.Stars == max(argument.Stars, 1)) {
			return param
		}
	}
	return operators.Param{}
}

// Arguments returns the arguments that a parameter takes: one at most, unless it is starred.
func (l Link) Arguments(param string) (arguments []*syntax.Argument) {
	if l.Call == nil {
		return nil
	}
	for i, argument := range l.Call.Args {
		if l.paramOf(i).Name == param {
			arguments = append(arguments, argument)
		}
	}
	return arguments
}

// value returns the text that a parameter is given, if it is given any.
func (l Link) value(param operators.Param) (span syntax.Span, given bool) {
	arguments := l.Arguments(param.Name)
	if len(arguments) == 0 {
		return span, false
	}
	if param.Stars == 0 {
		return arguments[0].Value.Extent(), true
	}
	span = arguments[0].Span
	span.To = arguments[len(arguments)-1].To
	return span, true
}

// ArgumentKey names a parameter of one of a node's operators. The main operator's
// parameters go by their own names, and the others' by names such as "agg.exprs".
func ArgumentKey(main, operator operators.Operator, param operators.Param) string {
	if operator.Name == main.Name {
		return param.Name
	}
	return operator.Name + "." + param.Name
}

// Editable returns the node's links that have parameters, leaving out a method
// that comes more than once, as option does.
func (n *Node) Editable() []Link {
	return slices.DeleteFunc(slices.Clone(n.Links), func(link Link) bool {
		return link.Call == nil || slices.ContainsFunc(n.Links, func(other Link) bool {
			return other.Call != link.Call && other.Operator.Name == link.Operator.Name
		})
	})
}

// Args returns the text of the node's arguments, by [ArgumentKey].
func (o *Outline) Args(n *Node) map[string]string {
	args := map[string]string{}
	for _, link := range n.Editable() {
		for _, param := range link.Operator.Params {
			if span, given := link.value(param); given {
				args[ArgumentKey(n.Main().Operator, link.Operator, param)] = span.Text(o.Source)
			}
		}
	}
	return args
}
