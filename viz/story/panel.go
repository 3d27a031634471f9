package story

// Panel is a close-up: a sequence of pictures.
type Panel struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Scene and Opens name the elements on which a click opens the panel.
	Scene  string   `json:"scene,omitempty"`
	Opens  []string `json:"opens,omitempty"`
	Frames []Frame  `json:"frames"`
}

// Frame is one picture of a panel.
type Frame struct {
	Caption string `json:"caption"`
	SVG     string `json:"svg"`
}
