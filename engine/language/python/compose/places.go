package compose

import (
	"regexp"
	"strings"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/trace"
)

// place is where a program's text gives a key its value.
type place struct {
	value syntax.Node
	// text is the value as it is written, but for quotes.
	text string
	// A certain place belongs to a call that sets the key. Any other is a pair in a
	// dict or a list, and only a run can tell whether that becomes a setting.
	certain bool
	call    syntax.Span
	inSQL   bool
}

func (p place) gives(set trace.Configured) bool {
	if p.certain && p.call.From < set.Span.To && set.Span.From < p.call.To {
		return true
	}
	return !p.certain && strings.EqualFold(p.text, set.Value)
}

func (p place) spell(value string) string {
	if p.inSQL {
		return value
	}
	return literal(value)
}

// placesOf finds set(key, v), config(key, v), sql("SET key = v"), {key: v} and (key, v).
func (d *draft) placesOf(key string) (places []place) {
	isKey := func(e syntax.Expr) bool {
		constant, ok := e.(*syntax.Constant)
		return ok && constant.Value == key
	}
	pair := func(name, value syntax.Expr) {
		if value = d.knobOr(value); isKey(name) && isLiteral(value) {
			places = append(places, place{value: value, text: strings.Trim(value.Extent().Text(d.Source), `"'`)})
		}
	}
	setCommand := regexp.MustCompile(`^["']+\s*(?i:set)\s+` + regexp.QuoteMeta(key) + `\s*=\s*([\w.+-]+)[\s;]*["']+$`)
	syntax.Walk(d.File, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Dict:
			for i, name := range node.Keys {
				pair(name, node.Values[i])
			}
		case *syntax.Tuple:
			if len(node.Items) == 2 {
				pair(node.Items[0], node.Items[1])
			}
		case *syntax.Call:
			method, _ := node.Func.(*syntax.Attribute)
			switch {
			case method == nil:
			case len(node.Args) == 2 && (method.Name.ID == "set" || method.Name.ID == "config") && isKey(node.Args[0].Value):
				places = append(places, place{value: d.knobOr(node.Args[1].Value), certain: true, call: node.Extent()})
			case len(node.Args) == 1 && method.Name.ID == "sql":
				text := node.Args[0].Value.Extent()
				if at := setCommand.FindStringSubmatchIndex(text.Text(d.Source)); at != nil {
					places = append(places, place{value: syntax.Span{From: text.From + at[2], To: text.From + at[3]}, certain: true, call: node.Extent(), inSQL: true})
				}
			}
		}
		return true
	})
	return places
}

// knobOr returns the literal of a variable that is assigned one once, such as a knob, and any other value as it is.
func (d *draft) knobOr(value syntax.Expr) syntax.Expr {
	if name, ok := value.(*syntax.Name); ok && len(d.Bindings(name.ID)) == 1 {
		if assignment, ok := d.Bindings(name.ID)[0].Statement.Stmt.(*syntax.Assign); ok && isLiteral(assignment.Value) {
			return assignment.Value
		}
	}
	return value
}
