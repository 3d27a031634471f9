// Package story is what the page receives: scenes, and the steps that play on
// them. It is plain data.
//
//	story.go  the stream of parts, and a whole story
//	scene.go  one diagram, and what its elements stand for
//	step.go   one step, and the state of a scene at any step
//	output.go what the program printed and wrote, and how it ended
//	ids.go    the stable names of elements
package story

import "shufflescope/viz/closeup/picture"

// Part is the next piece of a story. Exactly one field is set. A scene or a
// close-up always comes before the first step that shows it.
type Part struct {
	Scene    *Scene        `json:"scene,omitempty"`
	CloseUp  *picture.View `json:"closeUp,omitempty"`
	Steps    []Step        `json:"steps,omitempty"`
	Progress *Progress     `json:"progress,omitempty"`
	Printed  []Printed     `json:"printed,omitempty"`
	Cell     *Cell         `json:"cell,omitempty"`
	Note     *Note         `json:"note,omitempty"`
	File     *File         `json:"file,omitempty"`
	End      *End          `json:"end,omitempty"`
}

// Sink receives a story's parts in order.
type Sink func(Part)

// Progress says which stage is running, and how many of its tasks are done. It holds
// until the next, and is never kept with the story. It is zero between jobs.
type Progress struct {
	Text  string `json:"text"`
	Done  int    `json:"done"`
	Tasks int    `json:"tasks"`
}

// Story is all the pictures and steps of one run.
type Story struct {
	Scenes   []Scene        `json:"scenes"`
	CloseUps []picture.View `json:"closeUps,omitempty"`
	Steps    []Step         `json:"steps"`
}

// Add is a Sink that collects the story.
func (s *Story) Add(part Part) {
	if part.Scene != nil {
		s.Scenes = append(s.Scenes, *part.Scene)
	}
	if part.CloseUp != nil {
		s.CloseUps = append(s.CloseUps, *part.CloseUp)
	}
	s.Steps = append(s.Steps, part.Steps...)
}

// Scene returns the scene with this id, or nil.
func (s *Story) Scene(id string) *Scene {
	for i := range s.Scenes {
		if s.Scenes[i].ID == id {
			return &s.Scenes[i]
		}
	}
	return nil
}
