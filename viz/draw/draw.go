// Package draw lays a scene's figure out with Graphviz and writes it as SVG.
package draw

import (
	"context"
	"encoding/json"
	"errors"

	"shufflescope/viz/story"
)

// Figure draws a scene's Figure. Calls take turns, because Graphviz has one
// global instance; it leaks and cannot be cancelled, so a server calls this in
// workers that it recycles.
func Figure(ctx context.Context, figure json.RawMessage) (story.Drawing, error) {
	return story.Drawing{}, errors.New("figures cannot be drawn yet")
}

// Story draws every scene of a story, in place.
func Story(ctx context.Context, s *story.Story) error {
	for i := range s.Scenes {
		scene := &s.Scenes[i]
		drawing, err := Figure(ctx, scene.Figure)
		if err != nil {
			return err
		}
		scene.Drawing, scene.Figure = drawing, nil
	}
	return nil
}

// Still is one step of a drawn story as a self-contained SVG file, with its caption.
func Still(s *story.Story, step int) string {
	return s.Scene(s.Steps[step].Scene).SVG
}
