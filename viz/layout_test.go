package viz_test

import (
	"image"
	"regexp"
	"strconv"
	"testing"
)

var (
	stageShape = regexp.MustCompile(`class="stage" data-id="([^"]+)"[^>]*><rect class="area" x="([\d.]+)" y="([\d.]+)" width="([\d.]+)" height="([\d.]+)"`)
	nodeShape  = regexp.MustCompile(`class="node [^"]*" data-id="([^"]+)"[^>]*?(?: data-box="([^"]+)")? transform="translate\(([\d.]+) ([\d.]+)\)"><rect class="halo"[^>]* width="([\d.]+)" height="([\d.]+)"`)
	anyShape   = regexp.MustCompile(`<g class="(stage"|node )`)
)

// rectangle reads a corner and a size.
func rectangle(numbers []string) image.Rectangle {
	var n [4]int
	for i := range n {
		number, _ := strconv.ParseFloat(numbers[i], 64)
		n[i] = int(number)
	}
	return image.Rect(n[0], n[1], n[0]+n[2], n[1]+n[3])
}

// checkLayout checks that each node is in its own stage's box, and that nothing else overlaps.
func checkLayout(t *testing.T, scene, svg string) {
	t.Helper()
	shapes := map[string]image.Rectangle{}
	add := func(id, box string, shape image.Rectangle) {
		for other, taken := range shapes {
			if other == box && !shape.In(taken) || other != box && shape.Overlaps(taken) {
				t.Errorf("%s: %s at %v collides with %s at %v", scene, id, shape, other, taken)
			}
		}
		shapes[id] = shape
	}
	for _, match := range stageShape.FindAllStringSubmatch(svg, -1) {
		add(match[1], "", rectangle(match[2:]))
	}
	for _, match := range nodeShape.FindAllStringSubmatch(svg, -1) {
		node := rectangle(match[3:])
		node.Max = node.Max.Sub(image.Pt(8, 8)) // the halo is that much larger
		add(match[1], match[2], node)
	}
	if drawn := len(anyShape.FindAllString(svg, -1)); len(shapes) != drawn {
		t.Errorf("%s: only %d of %d shapes were found", scene, len(shapes), drawn)
	}
}
