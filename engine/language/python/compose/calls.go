package compose

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/session/operators"
)

// Call is the links that make one node.
type Call struct {
	Main  operators.Operator
	Links []operators.Operator
}

// Find returns the call that an operator of a class is written as. A DataFrame's
// groupBy brings its agg along, and a reader or a writer its read or write.
func Find(on operators.Receiver, name string) (Call, bool) {
	if main, ok := operators.Find(on, name); ok {
		call := Call{main, []operators.Operator{main}}
		if Opens(on, name) == operators.GroupedData {
			agg, _ := operators.Find(operators.GroupedData, "agg")
			call.Links = append(call.Links, agg)
		}
		return call, true
	}
	for _, property := range []string{"read", "write"} {
		class := Opens(on, property)
		if main, ok := operators.Find(class, name); ok {
			call := Call{main, []operators.Operator{{Name: property, Signature: property}}}
			if partitionBy, ok := operators.Find(class, "partitionBy"); ok && !slices.ContainsFunc(main.Params, func(p operators.Param) bool { return p.Name == "partitionBy" }) {
				call.Links = append(call.Links, partitionBy)
			}
			call.Links = append(call.Links, main)
			return call, true
		}
	}
	return Call{}, false
}

func mustFind(on operators.Receiver, name string) Call {
	call, ok := Find(on, name)
	if !ok {
		refuse("{{.on}} has no operator {{.name}}", "on", on, "name", name)
	}
	return call
}

// Combines reports whether the call takes a second input.
func (c Call) Combines() bool {
	return slices.ContainsFunc(c.Main.Params, func(p operators.Param) bool { return p.Name == Other })
}

// write returns the links' text, from the first dot on. other is the second input's variable.
func (c Call) write(args map[string]string, other string) string {
	if c.Combines() {
		args = maps.Collect(maps.All(args))
		args[Other] = other
	}
	var text strings.Builder
	for _, link := range c.Links {
		list := c.arguments(link, args)
		switch {
		case link.IsProperty():
			text.WriteString("." + link.Name)
		case list != "" || link.Name == c.Main.Name || link.Name != "partitionBy":
			text.WriteString("." + link.Name + "(" + list + ")")
		}
	}
	return text.String()
}

func (c Call) arguments(link operators.Operator, args map[string]string) string {
	var list []string
	byName, params := false, link.Params
	if CountOrColumns(link) && strings.TrimSpace(args[params[0].Name]) == "" && checked(params[1], args[params[1].Name]) != "" {
		params = params[1:]
	}
	for _, param := range params {
		text := checked(param, args[ArgumentKey(c.Main, link, param)])
		byName = byName || text == "" || readsBetterByName(param)
		if text != "" {
			list = append(list, argument(param, text, byName))
		}
		byName = byName || param.Stars > 0
	}
	return strings.Join(list, ", ")
}

func readsBetterByName(param operators.Param) bool {
	return param.Default == "True" || param.Default == "False"
}

func argument(param operators.Param, text string, byName bool) string {
	if byName && param.Stars == 0 {
		return param.Name + "=" + text
	}
	return text
}

// checked returns text if it can be the parameter's argument.
func checked(param operators.Param, text string) string {
	if text = strings.TrimRight(strings.TrimSpace(text), ","); text == "" {
		if !param.Optional() {
			refuse("{{.name}} needs a value", "name", param.Name)
		}
		return ""
	}
	parsed, err := syntax.ParseExpr("f(" + text + ")")
	if err != nil {
		refuse("{{.name}} is not valid Python: {{.message}}", "name", param.Name, "message", err.(*syntax.Error).Message)
	}
	call, ok := parsed.(*syntax.Call)
	if !ok || call.Parens.From != 1 || param.Stars == 0 && (len(call.Args) != 1 || call.Args[0].Name != nil) {
		refuse("{{.name}} must be one Python expression", "name", param.Name)
	}
	return text
}

// statement completes a node's expression: it is assigned, printed or left as it is.
func (d *draft) statement(main operators.Operator, expression, name string) string {
	if Yields(main) != "" {
		return d.newName(name, main.Name) + " = " + expression
	}
	return fmt.Sprintf(main.Shown, expression)
}
