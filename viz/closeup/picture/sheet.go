package picture

import (
	"bytes"
	"fmt"

	"shufflescope/viz/svg"
)

// Every close-up has the same width, so that its text has the same size on screen.
const (
	Width = 440.0
	// Left and Right are the margins' inner edges.
	Left, Right = 4.0, Width - 4
	// Line is the distance between two lines of text, and Row the height of a chip.
	Line, Row = 19.0, 24.0
)

// Sheet is a close-up while it is drawn.
type Sheet struct {
	*Shape
	frames []Frame
}

// NewSheet returns a sheet with no shapes and no frames.
func NewSheet() *Sheet { return &Sheet{Shape: &Shape{tag: "g"}} }

// Frame adds a frame and returns its number.
func (s *Sheet) Frame(caption string) int { return s.Add(Frame{Caption: caption}) }

// KeyFrame adds a frame that the story should stop at.
func (s *Sheet) KeyFrame(caption string) int { return s.Add(Frame{Caption: caption, InStory: true}) }

// Add adds a frame and returns its number.
func (s *Sheet) Add(frame Frame) int {
	s.frames = append(s.frames, frame)
	return len(s.frames) - 1
}

// View finishes the sheet, cut at height.
func (s *Sheet) View(title string, height float64) View {
	var out bytes.Buffer
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" class="picture" viewBox="0 0 %s %s">`, svg.Number(Width), svg.Number(height))
	s.write(&out, len(s.frames)-1)
	out.WriteString("</svg>")
	return View{Title: title, SVG: out.String(), Frames: s.frames}
}

// Notice is a view that has only a caption.
func Notice(title, caption string) View {
	sheet := NewSheet()
	sheet.Frame(caption)
	return sheet.View(title, 1)
}

// Slot is a place whose content is replaced from frame to frame.
type Slot struct {
	parent, current *Shape
}

// Slot returns an empty slot, which lies above the shapes drawn so far.
func (s *Shape) Slot() *Slot { return &Slot{parent: s.Group()} }

// At returns the group to draw in from frame on. What the slot held before ends there.
func (s *Slot) At(frame int) *Shape {
	if s.current != nil {
		s.current.Until(frame - 1)
	}
	s.current = s.parent.Group().From(frame)
	return s.current
}
