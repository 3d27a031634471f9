package draw

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"shufflescope/viz/figure"
	"shufflescope/viz/svg"
)

// purpose says what a DOT text is for.
type purpose int

const (
	// forLayout has only sizes and one edge a link: quick to lay out, and free of the user's text.
	forLayout purpose = iota
	// forReading has the labels, the records and every edge.
	forReading
)

var edgeStyles = map[figure.LinkKind]string{
	figure.Narrow:    `color="#0072B2" penwidth=1.6`,
	figure.Shuffle:   `color="#D55E00" style=dashed`,
	figure.Broadcast: `color="#0072B2:invis:#0072B2"`,
	figure.Result:    `color="#5B6673"`,
	figure.Pruning:   `color="#CC79A7" style=dotted constraint=false`,
}

func writeDOT(l *layout, use purpose) string {
	var dot strings.Builder
	line := func(format string, values ...any) { fmt.Fprintf(&dot, format+"\n", values...) }
	writeNode, writeLink := (*node).outline, (*link).spine
	line("digraph {")
	switch {
	case use == forReading:
		writeNode, writeLink = (*node).table, (*link).dotEdges
		line(`graph [rankdir=%s ranksep=0.7 fontname=Helvetica labeljust=l]`, map[bool]string{false: "LR splines=line", true: "TB"}[l.Flow == figure.Downward])
		line(`edge [arrowsize=0.6 fontname=Helvetica]`)
	case l.Flow == figure.Downward:
		writeNode, writeLink = l.outlineWithLabel, (*link).branch
		line(`graph [rankdir=TB splines=line ranksep=0.1]`)
	case l.Dotted:
		line(`graph [rankdir=LR splines=polyline ranksep=0.6 nodesep=0.08]`)
	default:
		line(`graph [rankdir=LR splines=polyline ranksep=0.6 nodesep=0.22]`)
	}
	line(`node [shape=plain fontname=Helvetica]`)
	for i, b := range l.boxes {
		line("subgraph cluster%d {", i)
		if use == forReading {
			line(`graph [label=<%s %s> style="rounded,filled" fillcolor="#F3F6FA" color="#C3CCD6"]`, emphasis(b.Title), dotText(b.Note))
		} else {
			line(`graph [margin=%g label=<%s>]`, boxPad, blank(1, boxHead-12))
		}
		for _, n := range b.nodes {
			line("%s", n.name)
		}
		line("}")
	}
	for _, n := range l.nodes {
		line("%s [label=<%s>]", n.name, writeNode(n))
	}
	for _, k := range l.links {
		dot.WriteString(writeLink(k))
	}
	line("}")
	return dot.String()
}

const tableStart = `<table border="0" cellspacing="0" cellpadding="0">`

func blank(width, height float64) string {
	return tableStart + blankRow(width, height, "") + "</table>"
}

func blankRow(width, height float64, port string) string {
	if port != "" {
		port = ` port="` + port + `"`
	}
	return fmt.Sprintf(`<tr><td width="%.0f" height="%.0f"%s></td></tr>`, width, max(1, height), port)
}

// outline is a node's size, with a port on each cell.
func (n *node) outline() string {
	if len(n.cells) == 0 {
		return blank(n.w, n.h)
	}
	top, bottom := n.body()
	rows := blankRow(n.w, top, "")
	for i, c := range n.cells {
		end := bottom
		if i+1 < len(n.cells) {
			end = n.cells[i+1].top
		}
		rows += blankRow(n.w, end-c.top, fmt.Sprintf("p%d", i))
	}
	return tableStart + rows + blankRow(n.w, n.h-bottom, "") + "</table>"
}

// spine stands for a whole link. It joins the middles of the cells that the link touches.
func (k *link) spine() string {
	from, to := (len(k.from.cells)-1)/2, (len(k.to.cells)-1)/2
	weight := 4
	if k.Kind != figure.Shuffle && len(k.Edges) > 0 {
		middle := k.Edges[(len(k.Edges)-1)/2]
		from, to = middle.From, middle.To
	}
	if k.Kind != figure.Narrow {
		weight = 1
	}
	return fmt.Sprintf("%s -> %s [weight=%d]\n", k.from.port(from), k.to.port(to), weight)
}

func (n *node) port(cell int) string {
	if len(n.cells) == 0 {
		return n.name
	}
	return fmt.Sprintf("%s:p%d", n.name, cell)
}

func (n *node) table() string {
	var table strings.Builder
	border := 0
	if n.Kind == figure.Operator {
		border = 1
	}
	fmt.Fprintf(&table, `<table border="%d" style="rounded" cellspacing="4"><tr><td>%s`, border, emphasis(n.Title))
	for _, text := range slices.Concat([]string{n.Subtitle}, n.Badges, n.Lines, n.Outcome) {
		if text != "" {
			table.WriteString("<br/>" + dotText(text))
		}
	}
	table.WriteString("</td></tr>")
	for i, c := range n.cells {
		var texts []string
		for _, record := range c.chips {
			texts = append(texts, dotText(record.text))
		}
		if n.Kind == figure.Bars && c.Known {
			texts = []string{fmt.Sprint(c.Count)}
		}
		fmt.Fprintf(&table, `<tr><td port="p%d" border="1" color="#8A94A0" bgcolor="white" height="%.0f">%s</td></tr>`,
			i, math.Min(c.height, 24), strings.Join(texts, "<br/>"))
	}
	return table.String() + "</table>"
}

func (k *link) dotEdges() string {
	style := edgeStyles[k.Kind]
	if len(k.Edges) == 0 {
		label := k.Label
		if k.Outcome != "" {
			label = k.Outcome
		}
		return fmt.Sprintf("%s -> %s [%s label=< %s>]\n", k.from.name, k.to.name, style, dotText(label))
	}
	var lines strings.Builder
	for _, edge := range k.Edges {
		fmt.Fprintf(&lines, "%s:e -> %s:w [%s]\n", k.from.port(edge.From), k.to.port(edge.To), style)
	}
	return lines.String()
}

// emphasis is bold text. Graphviz blanks a whole node for an empty <b>.
func emphasis(text string) string {
	if strings.TrimSpace(text) == "" {
		return ""
	}
	return "<b>" + dotText(text) + "</b>"
}

// dotText makes text safe in an HTML label, where a backslash would start an escape such as \N.
func dotText(text string) string { return strings.ReplaceAll(svg.Escape(text), `\`, `\\`) }
