package draw

import (
	_ "embed"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shufflescope/viz/story"
	"shufflescope/viz/svg"
)

//go:embed diagram.css
var styles string

// Quotes in text are escaped, so these match markup only.
var (
	elementState = regexp.MustCompile(` data-id="([^"]+)"(?: data-state="[^"]*")?`)
	pictureSize  = regexp.MustCompile(` width="(\d+)" height="(\d+)" viewBox="[^"]*"`)
	colourName   = regexp.MustCompile(`(--[\w-]+): light-dark\((#\w+), #\w+\);`)
)

var captionFont = svg.Font{Size: 17}

// Still is one step of a drawn story as a self-contained SVG file, with its caption.
func Still(s *story.Story, index int) string {
	step, states := s.Steps[index], story.StatesAt(s.Steps, index)
	picture := elementState.ReplaceAllStringFunc(s.Scene(step.Scene).SVG, func(match string) string {
		id := elementState.FindStringSubmatch(match)[1]
		attributes := ` data-id="` + id + `"`
		if state := states[id]; state != story.Resting {
			attributes += ` data-state="` + string(state) + `"`
		}
		if slices.Contains(step.Subject, id) || slices.ContainsFunc(step.Moves, func(m story.Move) bool { return m.Edge == id }) {
			attributes += ` data-subject=""`
		}
		return attributes
	})
	return standAlone(picture, step.Caption)
}

// standAlone gives a scene's SVG its styles, a background and a caption.
func standAlone(picture, caption string) string {
	size := pictureSize.FindStringSubmatch(picture)
	if size == nil {
		return picture
	}
	width, _ := strconv.ParseFloat(size[1], 64)
	height, _ := strconv.ParseFloat(size[2], 64)
	width = max(width, 560)
	var footer svg.Writer
	for _, line := range captionFont.Wrap(caption, width-4*margin) {
		height += 24
		footer.Text("text", captionFont.Fit(line, width-4*margin), "class", "caption", "x", 2*margin, "y", height)
	}
	height += 14
	opening, content, _ := strings.Cut(picture, ">")
	opening = strings.Replace(opening, size[0], ` width="`+svg.Number(width)+`" height="`+svg.Number(height)+`" viewBox="0 0 `+coordinates(point{width, height})+`"`, 1)
	return opening + "><style>" + lightStyles() + `</style><rect class="paper" width="100%" height="100%"/>` +
		strings.TrimSuffix(content, "</svg>") + footer.String() + "</svg>"
}

// lightStyles spells the light theme's colours out, since drawing programs know no CSS variables.
func lightStyles() string {
	var replacements []string
	for _, colour := range colourName.FindAllStringSubmatch(styles, -1) {
		replacements = append(replacements, colour[0], "", "var("+colour[1]+")", colour[2])
	}
	return strings.Join(strings.Fields(strings.NewReplacer(replacements...).Replace(styles)), " ")
}
