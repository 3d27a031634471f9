package picture

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"shufflescope/engine/workspace"
	"shufflescope/viz/svg"
)

// Style is a class of picture.css. Any other word names a shape for tests.
type Style string

// Tones, which the diagram uses for the same things.
const (
	Plain   Style = "plain"
	Narrow  Style = "narrow"
	Shuffle Style = "shuffle"
	Done    Style = "done"
	Replan  Style = "replan"
	Muted   Style = "muted"
	Broken  Style = "broken"
	Active  Style = "active"
)

// Ways to draw a shape or a text.
const (
	Solid   Style = "solid"
	Hollow  Style = "hollow"
	Edged   Style = "edged"
	Dashed  Style = "dashed"
	Thick   Style = "thick"
	Code    Style = "code"
	Bold    Style = "bold"
	Large   Style = "large"
	Centred Style = "centred"
	Ending  Style = "ending"
	Struck  Style = "struck"
	Inverse Style = "inverse"
	Haloed  Style = "haloed"
)

// Series is the tone of the i-th of several things of one sort, such as stages.
func Series(i int) Style { return []Style{Narrow, Shuffle, Done, Replan}[i%4] }

// Shape is an SVG element.
type Shape struct {
	tag        string
	attributes string
	styles     []Style
	text, tip  string
	children   []*Shape
	from       int
	until      *int
	moves      []string
}

func (s *Shape) add(tag, attributes string, styles []Style) *Shape {
	child := &Shape{tag: tag, attributes: attributes, styles: styles}
	s.children = append(s.children, child)
	return child
}

// Group adds a shape that holds others.
func (s *Shape) Group(styles ...Style) *Shape { return s.add("g", "", styles) }

// From hides the shape before frame.
func (s *Shape) From(frame int) *Shape {
	s.from = frame
	return s
}

// Until hides the shape after frame.
func (s *Shape) Until(frame int) *Shape {
	s.until = &frame
	return s
}

// Only shows the shape in one frame.
func (s *Shape) Only(frame int) *Shape { return s.From(frame).Until(frame) }

// Shift displaces the shape from frame on; the page glides it there. Call it in frame order.
func (s *Shape) Shift(frame int, dx, dy float64) *Shape {
	s.moves = append(s.moves, fmt.Sprintf("%d %s,%s", frame, svg.Number(dx), svg.Number(dy)))
	return s
}

// Arrives makes the shape appear at frame, gliding in from dx, dy away.
func (s *Shape) Arrives(frame int, dx, dy float64) *Shape {
	if frame == 0 {
		return s
	}
	return s.From(frame).Shift(0, dx, dy).Shift(frame, 0, 0)
}

// Tip is shown when the pointer rests on the shape.
func (s *Shape) Tip(text string) *Shape {
	s.tip = text
	return s
}

// Opens makes the shape a button, named label, that opens the view with id.
func (s *Shape) Opens(id, label string) *Shape {
	s.attributes += ` data-opens="` + svg.Escape(id) + `" role="button" tabindex="0"`
	return s.Tip(label)
}

// Breaks makes the shape a button, named label, that adds a fault to the workspace.
func (s *Shape) Breaks(fault workspace.Fault, label string) *Shape {
	encoded, _ := json.Marshal(fault) // numbers and a name always encode
	s.attributes += ` data-breaks="` + svg.Escape(string(encoded)) + `" role="button" tabindex="0"`
	return s.Tip(label)
}

func (s *Shape) write(out *bytes.Buffer, lastFrame int) {
	until := lastFrame
	if s.until != nil {
		until = *s.until
	}
	if until < s.from || s.tag == "g" && len(s.children) == 0 {
		return
	}
	out.WriteString("<" + s.tag + s.attributes)
	if len(s.styles) > 0 {
		out.WriteString(` class="`)
		for i, style := range s.styles {
			if i > 0 {
				out.WriteByte(' ')
			}
			out.WriteString(string(style))
		}
		out.WriteByte('"')
	}
	if s.from > 0 || until < lastFrame {
		fmt.Fprintf(out, ` data-frames="%d %d"`, s.from, until)
	}
	if len(s.moves) > 0 {
		out.WriteString(` data-moves="` + strings.Join(s.moves, ";") + `"`)
	}
	if s.text == "" && s.tip == "" && len(s.children) == 0 {
		out.WriteString("/>")
		return
	}
	out.WriteString(">" + svg.Escape(s.text))
	if s.tip != "" {
		out.WriteString("<title>" + svg.Escape(s.tip) + "</title>")
	}
	for _, child := range s.children {
		child.write(out, lastFrame)
	}
	out.WriteString("</" + s.tag + ">")
}

// numeric writes attributes whose values are numbers.
func numeric(names string, values ...float64) string {
	var out strings.Builder
	out.Grow(len(names) + len(values)*len(`="000.0" `))
	for name := range strings.FieldsSeq(names) {
		out.WriteString(" " + name + `="` + svg.Number(values[0]) + `"`)
		values = values[1:]
	}
	return out.String()
}
