package plans

import (
	"strconv"

	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// packing replays the moves that coalescing reported, as bricks that go onto stacks.
type packing struct {
	sheet           *picture.Sheet
	of              *trace.Coalescing
	reducers, tasks picture.Chart
	bins            picture.Bins

	bricks []*brick
	// column is the open task, and heights the bytes on each stack.
	column  int
	heights map[int]int64
}

// brick is one reducer on a stack.
type brick struct {
	shape           *picture.Shape
	reducer, column int
	// home is where it is drawn, before any shift.
	home picture.Rect
}

// tell gives a frame to each of the first reducers that hold anything.
func (p *packing) tell() {
	p.heights = map[int]int64{}
	seen := map[trace.PackMove]int{}
	for reducer, move := range p.of.Moves {
		size, open := p.of.Sizes[reducer], p.heights[p.column]
		if size == 0 && move == trace.PackFits {
			continue
		}
		if len(p.bricks) == toldMoves {
			return
		}
		caption := wording.PackMoves[move].With("reducer", reducer, "size", wording.ByteSize(size), "sum", wording.ByteSize(open+size))
		if open == 0 && move == trace.PackFits {
			caption = wording.PackFirst.With("reducer", reducer, "size", wording.ByteSize(size))
		}
		seen[move]++
		frame := p.sheet.Add(picture.Frame{Caption: caption, InStory: seen[move] == 1 || move == trace.PackFits && seen[move] == 2})
		switch move {
		case trace.PackOpens:
			p.column++
		case trace.PackFoldsBack:
			p.foldBack(frame)
		case trace.PackSplit:
			p.passOver(reducer)
		}
		p.sheet.Box(p.reducers.Bar(p.bins.Of(reducer), float64(size)).Inset(-2), picture.Active, picture.Hollow, picture.Thick).Only(frame)
		if move != trace.PackSplit && size > 0 && p.column < p.tasks.Bars {
			p.lay(frame, reducer)
		}
	}
}

func (p *packing) place(reducer int) picture.Rect {
	from := p.heights[p.column]
	p.heights[p.column] += p.of.Sizes[reducer]
	return p.tasks.Span(p.column, float64(from), float64(p.heights[p.column]))
}

func (p *packing) lay(frame, reducer int) {
	at, origin := p.place(reducer), p.reducers.Bar(p.bins.Of(reducer), float64(p.of.Sizes[reducer]))
	shape := p.sheet.Group("brick").Arrives(frame, origin.Centre().X-at.Centre().X, origin.Y-at.Y)
	shape.Bar(picture.Area(at.X, at.Y, at.W, max(at.H-1, 1)), picture.Narrow)
	if label := strconv.Itoa(reducer); at.H >= 15 && picture.Measure(label) < at.W {
		shape.Text(at.Centre(), label, picture.Centred, picture.Inverse)
	}
	p.bricks = append(p.bricks, &brick{shape, reducer, p.column, at})
}

// foldBack moves the open stack onto the one before it, and leaves its place open.
func (p *packing) foldBack(frame int) {
	open := p.column
	p.column--
	for _, b := range p.bricks {
		if b.column == open {
			at := p.place(b.reducer)
			b.column = p.column
			b.shape.Shift(frame, at.X-b.home.X, at.Y-b.home.Y)
		}
	}
	p.column, p.heights[open] = open, 0
}

// passOver opens the first stack after the pieces of a split reducer.
func (p *packing) passOver(reducer int) {
	for i, task := range p.of.Tasks {
		if task[0] == reducer {
			p.column = i + 1
			p.heights[p.column] = 0
		}
	}
}

// finish replaces the bricks with the tasks that the rule reported, each named by its reducers.
func (p *packing) finish(frame int, loads []int64) {
	for _, b := range p.bricks {
		b.shape.Until(frame - 1)
	}
	final := p.sheet.Group().From(frame)
	shown := p.of.Tasks[:min(len(loads), p.tasks.Bars)]
	for i, task := range shown {
		name, size := picture.Range(task[0], task[1]), float64(loads[i])
		bar := p.tasks.Bar(i, size)
		final.Bar(bar, picture.Narrow, "packed").Tip(wording.PackedTip.With("task", i, "reducers", name, "size", wording.ByteSize(size)))
		p.tasks.Value(final, i, size, wording.ByteSize(size))
		if bar.H >= 16 && picture.Measure(name) < bar.W {
			final.Text(bar.Centre(), name, picture.Centred, picture.Inverse)
		}
	}
	p.tasks.NamedAxis(p.sheet.Shape, wording.TaskNoun.With(), func(bar int) string {
		if bar >= len(shown) {
			return ""
		}
		return picture.Numbered(bar)
	})
}
