package main

import (
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"shufflescope/static"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/draw"
	"shufflescope/viz/story"
)

// pictures are SVG files, by their names without the ending.
type pictures = iter.Seq2[string, string]

// writePictures does nothing without a folder.
func writePictures(folder string, all pictures) error {
	if folder == "" {
		return nil
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for name, svg := range all {
		if err := os.WriteFile(filepath.Join(folder, name+".svg"), []byte(static.WithHanFont(svg)), 0o666); err != nil {
			return err
		}
	}
	return nil
}

// diagramsOf has each scene as it looks after its last step.
func diagramsOf(told *story.Story) pictures {
	return func(yield func(string, string) bool) {
		last := map[string]int{}
		for i, step := range told.Steps {
			last[step.Scene] = i
		}
		for scene, step := range last {
			if !yield(scene, draw.Still(told, step)) {
				return
			}
		}
	}
}

// slidesOf has each step with its caption, and its close-up if it has one. The names sort in the story's order.
func slidesOf(told *story.Story) pictures {
	return func(yield func(string, string) bool) {
		digits := max(3, len(strconv.Itoa(len(told.Steps))))
		for i, step := range told.Steps {
			name := fmt.Sprintf("%0*d", digits, i+1)
			view := slices.IndexFunc(told.CloseUps, func(view picture.View) bool { return view.ID == step.CloseUp })
			if !yield(name, draw.Still(told, i)) || view >= 0 && !yield(name+"-close-up", told.CloseUps[view].Still(step.Frame)) {
				return
			}
		}
	}
}
