package viz_test

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"shufflescope/viz/draw"
	"shufflescope/viz/story"
)

var (
	stageShape = regexp.MustCompile(`class="stage" data-id="([^"]+)"[^>]*><rect class="area" x="([\d.]+)" y="([\d.]+)" width="([\d.]+)" height="([\d.]+)"`)
	nodeShape  = regexp.MustCompile(`class="node (?:records|bars|strip|driver|operator)[^"]*" data-id="([^"]+)"[^>]*?(?: data-box="([^"]+)")? transform="translate\(([\d.]+) ([\d.]+)\)"><rect class="halo"[^>]* width="([\d.]+)" height="([\d.]+)"`)
	anyShape   = regexp.MustCompile(`<g class="(stage"|node (records|bars|strip|driver|operator))`)
	heldIDs    = regexp.MustCompile(` data-(?:id|holds)="([^"]+)"`)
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

// checkSmaller checks that a scene's smaller drawings are tidy, and have a place for each of its nodes and stages.
func checkSmaller(t *testing.T, scene story.Scene) {
	t.Helper()
	for _, smaller := range scene.Smaller {
		name := scene.ID + " (" + smaller.Hides + ")"
		checkLayout(t, name, smaller.SVG)
		placed := map[string]bool{}
		for _, match := range heldIDs.FindAllStringSubmatch(smaller.SVG, -1) {
			for id := range strings.FieldsSeq(match[1]) {
				placed[id] = true
			}
		}
		for _, match := range slices.Concat(stageShape.FindAllStringSubmatch(scene.SVG, -1), nodeShape.FindAllStringSubmatch(scene.SVG, -1)) {
			if !placed[match[1]] {
				t.Errorf("%s neither draws nor holds %s", name, match[1])
			}
		}
	}
}

func lastScene(t *testing.T, name string) story.Scene {
	told := tell(t, programOf(t, "testdata/large/"+name+".pyspark.py"))
	scene := *told.Scene(told.Steps[len(told.Steps)-1].Scene)
	drawing, err := draw.Figure(t.Context(), scene.Figure)
	if scene.Drawing = drawing; err != nil || len(scene.Smaller) == 0 {
		t.Fatalf("%s has no smaller drawing: %v", name, err)
	}
	checkSmaller(t, scene)
	return scene
}

func TestALargePlanHasAnOutlineThatNamesItsTables(t *testing.T) {
	scene := lastScene(t, "twenty-tables")
	outline := scene.Smaller[len(scene.Smaller)-1]
	for table := range 20 {
		if !strings.Contains(outline.SVG, fmt.Sprintf(">table%d<", table)) {
			t.Errorf("table%d is not named", table)
		}
	}
	if joins := strings.Count(outline.SVG, "Join<"); joins != 19 || outline.Width > 900 {
		t.Errorf("%d joins are drawn, in %v px", joins, outline.Width)
	}
}

func TestALoopFoldsItsMiddleRounds(t *testing.T) {
	scene := lastScene(t, "eight-rounds")
	forLaptops := slices.DeleteFunc(scene.Smaller, func(p story.Picture) bool { return p.Turned })
	if folded := forLaptops[len(forLaptops)-1]; !strings.Contains(folded.SVG, ">Rounds 2 to 7<") || folded.Width > 1000 {
		t.Errorf("the loop is %v px wide, and hides %q", folded.Width, folded.Hides)
	}
}
