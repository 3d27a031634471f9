package draw

import (
	"context"
	"slices"

	"shufflescope/viz/figure"
	"shufflescope/viz/story"
)

// smallPane is the least room that a diagram gets. What fits it needs no smaller drawing.
var smallPane = rect{w: uprightWidth + 2*margin, h: 280}

// hopeless is the size past which only the most folded reduction can fit a pane.
var hopeless = rect{w: 3000, h: 1600}

const (
	// worthwhile is how many pixels a smaller drawing must save.
	worthwhile = 16
	// mostUpright is how many rows a screen can show, with a little panning.
	mostUpright = 14
)

// drawSmaller draws each reduction that fits some pane which no more detailed drawing does.
func drawSmaller(ctx context.Context, full *layout, rest map[string]story.State) (pictures []story.Picture, err error) {
	if full.fits(smallPane) {
		return nil, nil
	}
	drawn, reductions := []*layout{full}, slices.DeleteFunc(full.Reductions(), func(f figure.Figure) bool { return f.Flow == figure.Upright && len(f.Nodes) > mostUpright })
	for i, reduced := range slices.Backward(reductions) {
		if reduced.Flow != figure.Upright && !full.fits(hopeless) {
			reductions = reductions[i:]
			break
		}
	}
	for _, reduced := range reductions {
		smaller, err := layOut(ctx, reduced)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(drawn, smaller.savesLittleOn) {
			continue
		}
		picture := paint(smaller, rest)
		picture.Turned = full.Flow == figure.Across && reduced.Flow == figure.Upright
		if drawn, pictures = append(drawn, smaller), append(pictures, picture); smaller.fits(smallPane) {
			break
		}
	}
	return pictures, nil
}

func (l *layout) fits(pane rect) bool { return l.width <= pane.w && l.height <= pane.h }

func (l *layout) savesLittleOn(other *layout) bool {
	return other.fits(rect{w: l.width + worthwhile, h: l.height + worthwhile}) && (other.width <= smallPane.w || l.width > smallPane.w)
}
