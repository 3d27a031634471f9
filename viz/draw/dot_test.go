package draw

import (
	"encoding/json"
	"encoding/xml"
	"io"
	"slices"
	"strings"
	"testing"

	"shufflescope/viz/figure"
)

// shownTexts lists the text of an SVG's text elements, and fails unless it is well-formed.
func shownTexts(t *testing.T, svg string) (texts []string) {
	t.Helper()
	decoder, inText := xml.NewDecoder(strings.NewReader(svg)), false
	for {
		token, err := decoder.Token()
		switch token := token.(type) {
		case nil:
			if err != io.EOF {
				t.Fatalf("%v in\n%s", err, svg)
			}
			return texts
		case xml.StartElement:
			if inText = token.Name.Local == "text"; token.Name.Local == "script" || token.Name.Local == "a" {
				t.Errorf("there is a %s element", token.Name.Local)
			}
		case xml.CharData:
			if inText {
				texts = append(texts, string(token))
			}
		}
	}
}

// Graphviz itself reads the DOT back: it blanks a label that it cannot parse, without an error.
func TestTextStaysTextInSVGAndDOT(t *testing.T) {
	for _, text := range []string{"a & b", "&amp;", "<b></b>", "<script>", `"]; a -> b }`, ">];}digraph{", `\N\G\l`, `end\`, "日本語"} {
		encoded, _ := json.Marshal(figure.Variants{Folded: figure.Figure{
			Boxes: []figure.Box{{ID: "s0", Title: text}},
			Nodes: []figure.Node{
				{ID: "r0", Kind: figure.Records, Box: "s0", Title: text, Cells: []figure.Cell{{ID: "r0p0", Known: true, Count: 1, Chips: []figure.Chip{{Text: text}}}}},
				{ID: "a1", Kind: figure.Operator, Title: text},
			},
			Links: []figure.Link{{ID: "a1d0", Kind: figure.Result, From: "r0", To: "a1"}},
		}})
		drawing, err := Figure(t.Context(), encoded)
		if err != nil {
			t.Fatal(err)
		}
		engine.Lock()
		fromDOT, err := render(t.Context(), drawing.DOT, "svg")
		engine.Unlock()
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		for source, svg := range map[string]string{"SVG": drawing.SVG, "DOT": fromDOT} {
			shown := shownTexts(t, svg)
			if same := slices.DeleteFunc(slices.Clone(shown), func(s string) bool { return s != text }); len(same) != 4 {
				t.Errorf("the %s should show %q four times, and shows %q", source, text, shown)
			}
		}
	}
}
