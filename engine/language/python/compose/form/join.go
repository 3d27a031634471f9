package form

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/language/python/compose"
)

const mostPairs = 3

// joinConditions offers foreign keys, then the columns that both sides have, and then other pairs of one type.
func (s Surroundings) joinConditions() []string {
	if len(s.Incoming) < 2 {
		return nil
	}
	left, right := s.Incoming[0], s.Incoming[1]
	var foreign, shared, alike, others []string
	for _, a := range left.Columns {
		for _, b := range right.Columns {
			first, second := s.keyOf(a, left, right), s.keyOf(b, right, left)
			pair := first + " == " + second
			switch x, y := strings.ToLower(a.Name), strings.ToLower(b.Name); {
			case x == y && occurrences(x, left) == 1 && occurrences(x, right) == 1:
				shared = append(shared, strconv.Quote(a.Name))
			case first == "" || second == "" || a.Type != b.Type && !(strings.HasSuffix(a.Type, "int") && strings.HasSuffix(b.Type, "int")):
			case refersTo(x, right, y) || refersTo(y, left, x):
				foreign = append(foreign, pair)
			case strings.Contains(x, y) || strings.Contains(y, x):
				alike = append(alike, pair)
			default:
				others = append(others, pair)
			}
		}
	}
	others = append(alike, others...)
	return slices.Concat(foreign, shared, others[:min(len(others), mostPairs)])
}

// keyOf names a column of one side so that no other column can be meant, or returns "".
func (s Surroundings) keyOf(column compose.Column, side, other compose.Sample) string {
	twins := occurrences(column.Name, side) > 1
	if !twins && occurrences(column.Name, other) == 0 {
		return fmt.Sprintf("F.col(%q)", column.Name)
	}
	if !twins {
		column.Owner = s.Program.Holder(side.Node)
	}
	if column.Owner == "" || s.Program.Related(side.Node, other.Node) {
		return ""
	}
	return reference(column)
}

// refersTo reports whether a name is made of a table's and its key's, as customer_id is of customers and id.
func refersTo(name string, table compose.Sample, key string) bool {
	stem, ok := strings.CutSuffix(name, key)
	stem = strings.TrimRight(stem, "_y") // city, cities
	return ok && len(stem) > 1 && strings.Contains(strings.ToLower(table.Label), stem)
}
