package compose

import (
	"shufflescope/engine/value"
	"strings"
)

// Probe returns a copy of the program that runs some more code as soon as each
// of the nodes exists. code is given the node's variable, or "" for an action.
func Probe(program string, code func(variable string) string, nodes ...int) (string, error) {
	result, err := rework(program, func(d *draft) handle {
		handles := value.Mapped(nodes, d.handleOf)
		for _, h := range handles {
			s, variable := d.node(h).Statement, ""
			if d.node(h).Yields != "" {
				s = d.holder(h)
				variable = d.node(h).Label()
			}
			d.apply(d.after(s, strings.ReplaceAll(code(variable), "\n", d.newline+d.indent(s))))
		}
		return nobody
	})
	if err != nil {
		return "", err
	}
	return result.Source, nil
}
