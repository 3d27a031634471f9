// Package picture is what close-ups are drawn with. A close-up is one SVG whose
// shapes each say in which frames they show, so any frame can be shown without
// playing the ones before it.
//
//	view.go     a finished close-up, and a still of one frame
//	sheet.go    a close-up while it is drawn
//	shape.go    the SVG tree, and when its shapes show
//	draw.go     boxes, lines, arrows and chips
//	text.go     labels that fit their room
//	chart.go    bars on a scale
//	picture.css the look of all these, for the page and for stills
package picture

import (
	_ "embed"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"shufflescope/engine/trace"
)

// View is one close-up.
type View struct {
	// ID is the view's Kind and then the events that it shows, parted by slashes.
	ID     string  `json:"id"`
	Kind   Kind    `json:"kind"`
	Title  string  `json:"title"`
	SVG    string  `json:"svg"`
	Frames []Frame `json:"frames"`
	About  Subject `json:"about"`
	// Span is the part of the program that it explains.
	Span trace.Span `json:"span"`
	// Views with one Group stand behind one row of tabs, where Tab is this one's label.
	Group string `json:"group,omitempty"`
	// GroupName says what the group is about, in the list of close-ups.
	GroupName string `json:"groupName,omitempty"`
	Tab       string `json:"tab,omitempty"`
	// Related are views to go on to. Some may have to be asked for.
	Related []Link `json:"related,omitempty"`
	// Remedies are settings that would change what the view shows.
	Remedies []Remedy `json:"remedies,omitempty"`
}

// Kind is a type of close-up.
type Kind string

// Frame is one moment of a close-up.
type Frame struct {
	Caption string `json:"caption"`
	// InStory marks a frame that is also a step of the run's story.
	InStory bool `json:"inStory,omitempty"`
	// Records are the ones that the diagram should light up.
	Records []trace.RecordRef `json:"records,omitempty"`
	// Span, if set, is a narrower part of the program than the view's.
	Span trace.Span `json:"-"`
}

// Subject is the part of the diagram that a view explains. Each field is set if it applies.
type Subject struct {
	Job       *int   `json:"job,omitempty"`
	Stage     *int   `json:"stage,omitempty"`
	Partition *int   `json:"partition,omitempty"`
	Shuffle   *int   `json:"shuffle,omitempty"`
	RDDs      []int  `json:"rdds,omitempty"`
	Query     *int   `json:"query,omitempty"`
	Node      string `json:"node,omitempty"`
}

// Link leads to the view with ID.
type Link struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// Remedy is settings to write into the program, and what they would change.
type Remedy struct {
	Label    string          `json:"label"`
	Settings []trace.Setting `json:"settings"`
}

// ID joins a kind and the numbers that tell one of its views from the others.
func ID(kind Kind, numbers ...int) string {
	id := string(kind)
	for _, number := range numbers {
		id += "/" + strconv.Itoa(number)
	}
	return id
}

//go:embed picture.css
var styles string

// Quotes in text are escaped, so these match attributes only.
var (
	framesAttribute = regexp.MustCompile(` data-frames="(\d+) (\d+)"`)
	movesAttribute  = regexp.MustCompile(` data-moves="([^"]*)"`)
)

// Still is a self-contained SVG of one frame.
func (v View) Still(frame int) string {
	svg := framesAttribute.ReplaceAllStringFunc(v.SVG, func(attribute string) string {
		var from, until int
		fmt.Sscanf(attribute, ` data-frames="%d %d"`, &from, &until)
		if frame < from || frame > until {
			return ` display="none"`
		}
		return ""
	})
	svg = movesAttribute.ReplaceAllStringFunc(svg, func(attribute string) string {
		var place string
		for move := range strings.SplitSeq(movesAttribute.FindStringSubmatch(attribute)[1], ";") {
			at, to, _ := strings.Cut(move, " ")
			if from, _ := strconv.Atoi(at); from <= frame || place == "" {
				place = to
			}
		}
		return ` transform="translate(` + place + `)"`
	})
	opening, rest, _ := strings.Cut(svg, ">")
	return opening + "><style>" + styles + `</style><rect class="paper" width="100%" height="100%"/>` + rest
}
