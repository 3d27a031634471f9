package picture

import (
	"fmt"
	"math"
	"strings"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/svg"
	"shufflescope/viz/wording"
)

// Point is a place on the sheet; Y grows downwards.
type Point struct{ X, Y float64 }

// At returns the point x, y.
func At(x, y float64) Point { return Point{x, y} }

// Plus returns the point dx, dy away.
func (p Point) Plus(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

func (p Point) String() string { return svg.Number(p.X) + "," + svg.Number(p.Y) }

// Rect is a box, by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// Area returns the box at x, y that is w wide and h high.
func Area(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Right and Bottom are the far edges.
func (r Rect) Right() float64  { return r.X + r.W }
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre is the middle of the box, and North, South, West and East the middles of its sides.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }
func (r Rect) North() Point  { return Point{r.X + r.W/2, r.Y} }
func (r Rect) South() Point  { return Point{r.X + r.W/2, r.Bottom()} }
func (r Rect) West() Point   { return Point{r.X, r.Y + r.H/2} }
func (r Rect) East() Point   { return Point{r.Right(), r.Y + r.H/2} }

// Plus returns the box dx, dy away.
func (r Rect) Plus(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Inset shrinks the box on all sides.
func (r Rect) Inset(by float64) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// Column is the i-th of n equal columns of the box, which stand gap apart.
func (r Rect) Column(i, n int, gap float64) Rect {
	width := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(width+gap), r.Y, width, r.H}
}

// Below is the i-th box of the same size under this one.
func (r Rect) Below(i int, gap float64) Rect { return Rect{r.X, r.Y + float64(i)*(r.H+gap), r.W, r.H} }

// Box draws a rounded box, tinted in its tone.
func (s *Shape) Box(r Rect, styles ...Style) *Shape {
	return s.add("rect", numeric("x y width height rx", r.X, r.Y, r.W, r.H, min(6, r.W/4, r.H/4)), styles)
}

// Bar draws a square box, filled with its tone.
func (s *Shape) Bar(r Rect, styles ...Style) *Shape {
	return s.add("rect", numeric("x y width height", r.X, r.Y, max(r.W, 0), max(r.H, 0)), append([]Style{Solid}, styles...))
}

// Heat draws a cell of a heat map, whose colour deepens as share goes from 0 to 1.
func (s *Shape) Heat(r Rect, share float64, styles ...Style) *Shape {
	cell := s.Bar(r, styles...)
	cell.attributes += fmt.Sprintf(` fill-opacity="%.2f"`, 0.1+0.62*share)
	return cell
}

// Hatch draws diagonal lines over a box.
func (s *Shape) Hatch(r Rect, styles ...Style) *Shape {
	var path strings.Builder
	for offset := 6.0; offset < r.W+r.H; offset += 8 {
		from := At(r.X+min(offset, r.W), r.Y+max(0, offset-r.W))
		to := At(r.X+max(0, offset-r.H), r.Y+min(offset, r.H))
		fmt.Fprintf(&path, "M%vL%v", from, to)
	}
	return s.add("path", ` d="`+path.String()+`"`, append([]Style{"hatch"}, styles...))
}

// Cross strikes a box out.
func (s *Shape) Cross(r Rect, styles ...Style) *Shape {
	path := fmt.Sprintf(` d="M%vL%vM%vL%v"`, At(r.X, r.Y), At(r.Right(), r.Bottom()), At(r.X, r.Bottom()), At(r.Right(), r.Y))
	return s.add("path", path, styles)
}

// File draws a sheet of paper with a folded corner.
func (s *Shape) File(r Rect, styles ...Style) *Shape {
	const fold = 6
	corner := At(r.Right()-fold, r.Y)
	return s.outline(styles, corner, At(r.X, r.Y), At(r.X, r.Bottom()), At(r.Right(), r.Bottom()), corner.Plus(fold, fold), corner, corner.Plus(0, fold), corner.Plus(fold, fold))
}

// Folder draws a box with a tab above it.
func (s *Shape) Folder(r Rect, styles ...Style) *Shape {
	tab := At(r.X, r.Y-5)
	return s.outline(styles, tab, tab.Plus(24, 0), tab.Plus(29, 5), At(r.Right(), r.Y), At(r.Right(), r.Bottom()), At(r.X, r.Bottom()), tab)
}

func (s *Shape) outline(styles []Style, corners ...Point) *Shape {
	return s.Line(corners, append([]Style{"outline"}, styles...)...)
}

// Dot draws a filled circle.
func (s *Shape) Dot(centre Point, radius float64, styles ...Style) *Shape {
	return s.add("circle", numeric("cx cy r", centre.X, centre.Y, radius), styles)
}

// Triangle draws a filled triangle.
func (s *Shape) Triangle(a, b, c Point, styles ...Style) *Shape {
	return s.add("polygon", fmt.Sprintf(` points="%v %v %v"`, a, b, c), styles)
}

// Line draws straight lines through the points.
func (s *Shape) Line(points []Point, styles ...Style) *Shape {
	return s.add("path", ` d="M`+strings.Join(value.Mapped(points, Point.String), "L")+`"`, styles)
}

// Rule draws one straight line.
func (s *Shape) Rule(from, to Point, styles ...Style) *Shape {
	return s.Line([]Point{from, to}, styles...)
}

// Arrow draws a straight arrow.
func (s *Shape) Arrow(from, to Point, styles ...Style) *Shape {
	return s.Curve(from, from, from, to, styles...)
}

// Drop draws an arrow that leaves and arrives vertically.
func (s *Shape) Drop(from, to Point, styles ...Style) *Shape {
	middle := (from.Y + to.Y) / 2
	return s.Curve(from, At(from.X, middle), At(to.X, middle), to, styles...)
}

// Sweep draws an arrow that leaves and arrives horizontally.
func (s *Shape) Sweep(from, to Point, styles ...Style) *Shape {
	middle := (from.X + to.X) / 2
	return s.Curve(from, At(middle, from.Y), At(middle, to.Y), to, styles...)
}

// Curve draws an arrow along a cubic Bézier curve.
func (s *Shape) Curve(from, leaving, arriving, to Point, styles ...Style) *Shape {
	const headLength, headWidth = 8, 4
	dy, dx := math.Sincos(math.Atan2(to.Y-arriving.Y, to.X-arriving.X))
	base := to.Plus(-dx*headLength, -dy*headLength)
	arrow := s.Group(styles...)
	arrow.add("path", fmt.Sprintf(` d="M%vC%v %v %v"`, from, leaving, arriving, base), nil)
	arrow.add("polygon", fmt.Sprintf(` points="%v %v %v"`, to, base.Plus(-dy*headWidth, dx*headWidth), base.Plus(dy*headWidth, -dx*headWidth)), nil)
	return arrow
}

// Chip draws a record or a key in a box.
func (s *Shape) Chip(r Rect, text string, styles ...Style) *Shape {
	chip := s.Group(styles...)
	chip.Box(r)
	chip.Fitted(r.Centre(), r.W-6, text, Code, Centred, Plain)
	return chip
}

// Tag draws a few words in a box.
func (s *Shape) Tag(r Rect, text string, styles ...Style) *Shape {
	tag := s.Group(styles...)
	tag.Box(r)
	tag.Fitted(r.Centre(), r.W-4, text, Centred, Plain)
	return tag
}

// Grid places equal cells in rows.
type Grid struct {
	First   Rect
	Columns int
	Gap     float64
}

// GridFor returns a grid across area whose cells can hold each text as a chip.
func GridFor(area Rect, texts []string) Grid {
	const gap = 4
	widest := Row
	for _, text := range texts {
		widest = max(widest, Measure(text, Code)+8)
	}
	columns := max(1, int((area.W+gap)/(widest+gap)))
	return Grid{First: Area(area.X, area.Y, area.W, Row).Column(0, columns, gap), Columns: columns, Gap: gap}
}

// Cell is the i-th cell, row by row.
func (g Grid) Cell(i int) Rect {
	cell := g.First.Below(i/g.Columns, g.Gap)
	cell.X += float64(i%g.Columns) * (cell.W + g.Gap)
	return cell
}

// Bottom is where the first n cells end.
func (g Grid) Bottom(n int) float64 { return g.Cell(max(n, 1) - 1).Bottom() }

// Sample draws up to limit of a sample's records, then how many more there are.
// It returns the y under them.
func (s *Shape) Sample(area Rect, sample trace.Sample, limit int, styles ...Style) float64 {
	shown := sample.Records[:min(len(sample.Records), limit)]
	grid := GridFor(area, shown)
	for i, record := range shown {
		s.Chip(grid.Cell(i), record, styles...)
	}
	y := area.Y
	if len(shown) > 0 {
		y = grid.Bottom(len(shown))
	}
	switch left := sample.Count - len(shown); {
	case sample.Count == 0:
		s.Text(At(area.X, y+Row/2), wording.Empty.With(), Muted)
	case len(shown) == 0:
		s.Text(At(area.X, y+Row/2), wording.Records.With("n", left), Muted)
	case left > 0:
		s.Text(At(area.X, y+Row/2), wording.AndMore.With("n", left), Muted)
	default:
		return y
	}
	return y + Row
}

// Key is one entry of a legend.
type Key struct {
	Label string
	Tone  Style
}

// Legend draws the keys side by side, and returns the y under them.
func (s *Shape) Legend(y float64, keys ...Key) float64 {
	x := Left
	for _, key := range keys {
		width := 18 + Measure(key.Label)
		if x+width > Right {
			x, y = Left, y+Line
		}
		s.Bar(Area(x, y+3, 12, 12), key.Tone)
		s.Text(At(x+17, y+9), key.Label, Muted)
		x += width + 12
	}
	return y + Line + 2
}
