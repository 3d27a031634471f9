package parser

import (
	"slices"

	"shufflescope/engine/sql/ast"
)

// grouping parses what follows GROUP BY. Its items multiply: a, ROLLUP(b) is the sets (a, b) and (a).
func (p *parser) grouping() *ast.Grouping {
	if p.accept("ALL") {
		return &ast.Grouping{All: true}
	}
	g := &groupingParser{parser: p}
	sets := [][]int{{}}
	for _, item := range commas(p, g.item) {
		sets = ast.Product(sets, item)
	}
	switch {
	case p.accept("WITH", "ROLLUP"):
		g.Sets = ast.Rollup(len(g.Keys))
	case p.accept("WITH", "CUBE"):
		g.Sets = ast.Cube(len(g.Keys))
	case p.sees("GROUPING", "SETS"):
		g.Sets = g.item()
	case g.hasSets:
		g.Sets = sets
	}
	return &g.Grouping
}

type groupingParser struct {
	*parser
	ast.Grouping
	hasSets bool
}

// item returns the sets that one item stands for, as positions in Keys.
func (g *groupingParser) item() [][]int {
	defer g.backTo(g.deeper())
	switch {
	case g.accept("GROUPING", "SETS"):
		g.hasSets = true
		return slices.Concat(parenthesized(g.parser, func() [][]int {
			if g.sees("(") {
				return [][]int{g.keys()}
			}
			return g.item()
		})...)
	case g.sees("ROLLUP", "("), g.sees("CUBE", "("):
		g.hasSets = true
		shape := map[string]func(int) [][]int{"ROLLUP": ast.Rollup, "CUBE": ast.Cube}[g.take().key]
		parts := parenthesized(g.parser, g.keys)
		sets := shape(len(parts))
		for i, set := range sets {
			sets[i] = nil
			for _, part := range set {
				sets[i] = append(sets[i], parts[part]...)
			}
		}
		return sets
	}
	return [][]int{{g.key()}}
}

// keys parses one key, or several in parentheses that come and go together.
func (g *groupingParser) keys() []int {
	first, known := g.next, len(g.Keys)
	if g.sees("(") && !g.seesSubquery() {
		if keys := parenthesized(g.parser, g.key); g.sees(",") || g.sees(")") {
			return keys
		}
	}
	// The parenthesis only began an expression, as in (a + b) * 2.
	g.next, g.Keys = first, g.Keys[:known]
	return []int{g.key()}
}

func (g *groupingParser) key() int {
	g.Keys = append(g.Keys, g.expression())
	return len(g.Keys) - 1
}
