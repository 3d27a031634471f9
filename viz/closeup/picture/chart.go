package picture

import (
	"math"
	"strconv"
)

// Chart places a row of bars on one scale.
type Chart struct {
	Area Rect
	Bars int
	// Top is the value at the top of Area.
	Top float64
}

// Y is the height at which a value lies.
func (c Chart) Y(value float64) float64 {
	if c.Top <= 0 {
		return c.Area.Bottom()
	}
	return c.Area.Bottom() - c.Area.H*min(value/c.Top, 1)
}

// Pitch is the distance from one bar to the next.
func (c Chart) Pitch() float64 { return c.Area.W / float64(max(c.Bars, 1)) }

// Span is the part of bar i that lies between two values. A part that is not empty always shows.
func (c Chart) Span(i int, from, to float64) Rect {
	width := max(1, min(c.Pitch()*0.78, 56))
	height := c.Y(from) - c.Y(to)
	if to > from {
		height = max(height, 1.5)
	}
	return Area(c.Area.X+c.Pitch()*(float64(i)+0.5)-width/2, c.Y(from)-height, width, height)
}

// Bar is the box of bar i.
func (c Chart) Bar(i int, value float64) Rect { return c.Span(i, 0, value) }

// Axis draws the base line, and under it as many of the bars' numbers as fit.
func (c Chart) Axis(s *Shape, label func(bar int) string) {
	base := c.Area.Bottom()
	s.Rule(At(c.Area.X, base), At(c.Area.Right(), base), Muted)
	every := int(Nice(max(1, (Measure(label(c.Bars-1))+4)/c.Pitch())))
	for i := 0; i < c.Bars; i += every {
		if x, half := c.Bar(i, 0).Centre().X, Measure(label(i))/2; x+half <= Width {
			s.Text(At(max(x, half), base+12), label(i), Centred, Muted)
		}
	}
}

// NamedAxis is an Axis whose numbers follow a noun, where all of them have room for it.
func (c Chart) NamedAxis(s *Shape, noun string, label func(bar int) string) {
	if Measure(noun+" "+label(c.Bars-1))+4 <= c.Pitch() {
		c.Axis(s, func(bar int) string {
			if label(bar) == "" {
				return ""
			}
			return noun + " " + label(bar)
		})
		return
	}
	c.Axis(s, label)
	if x := c.Area.Right() + 12; x+Measure(noun) <= Width {
		s.Text(At(x, c.Area.Bottom()+12), noun, Muted)
	}
}

// Numbered labels a bar with its number.
func Numbered(bar int) string { return strconv.Itoa(bar) }

// Value writes text above bar i, if there is room for it.
func (c Chart) Value(s *Shape, i int, value float64, text string, styles ...Style) {
	if Measure(text)+2 <= c.Pitch() {
		s.Text(c.Bar(i, value).North().Plus(0, -10), text, append(styles, Centred, Haloed)...)
	}
}

// Level is a horizontal line across a chart, such as a threshold.
type Level struct {
	Value float64
	// Name and Amount are written one above the other, right of the chart.
	Name, Amount string
	Tone         Style
}

// Levels draws lines, given from the highest to the lowest, with labels that
// keep clear of each other. A level above the chart is marked with an arrow.
func (c Chart) Levels(s *Shape, levels ...Level) []*Shape {
	const labelHeight = 2*Line + 2
	drawn := make([]*Shape, len(levels))
	free := c.Area.Y - Line/2
	for i, level := range levels {
		group := s.Group(level.Tone, "level")
		y, amount := c.Y(level.Value), level.Amount
		top := min(max(y-labelHeight/2, free), c.Area.Bottom()+2-labelHeight*float64(len(levels)-i))
		free = top + labelHeight
		x := c.Area.Right() + 12
		if level.Value > c.Top {
			amount += " ↑"
		} else {
			group.Line([]Point{{c.Area.X, y}, {c.Area.Right() + 2, y}, {x - 2, top + labelHeight/2}}, Dashed)
		}
		group.Fitted(At(x, top+9), Width-x, level.Name)
		group.Fitted(At(x, top+26), Width-x, amount, Bold)
		drawn[i] = group
	}
	return drawn
}

// Nice is the least of 1, 2, 5, 10, 20 and so on, or of their tenths, that reaches x.
func Nice(x float64) float64 {
	if x <= 0 {
		return 1
	}
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*power >= x {
			return multiple * power
		}
	}
	return 10 * power
}

// Meter is a labelled horizontal bar.
type Meter struct {
	Label, Amount string
	Value         float64
	Tone          Style
}

// Meters draws bars one under another on one scale, and returns the y under them.
func (s *Shape) Meters(area Rect, meters ...Meter) float64 {
	var labels, amounts, top float64
	for _, meter := range meters {
		labels, amounts = max(labels, Measure(meter.Label)), max(amounts, Measure(meter.Amount, Bold))
		top = max(top, meter.Value)
	}
	labels = min(labels, area.W*0.45)
	x, y := area.X+labels+8, area.Y
	for _, meter := range meters {
		length := 0.0
		if meter.Value > 0 {
			length = max(2, (area.Right()-x-amounts-6)*meter.Value/top)
		}
		row := s.Group("meter")
		row.Fitted(At(x-8, y+Row/2), labels, meter.Label, Ending)
		row.Bar(Area(x, y+4, length, Row-8), meter.Tone)
		row.Text(At(x+length+6, y+Row/2), meter.Amount, Bold)
		y += Row
	}
	return y
}

// Across is a box as wide as the sheet's margins allow.
func Across(y, height float64) Rect { return Area(Left, y, Right-Left, height) }

// Bins divides count things, in order, among at most limit groups of equal size.
type Bins struct {
	Count, Size int
	things      int
}

// BinsOf returns the smallest groups that keep within limit.
func BinsOf(things, limit int) Bins {
	size := max(1, (things+limit-1)/limit)
	return Bins{Count: (things + size - 1) / size, Size: size, things: things}
}

// Of is the group that thing i is in.
func (b Bins) Of(i int) int { return i / b.Size }

// First is the number of a group's first thing, as a label.
func (b Bins) First(bin int) string { return strconv.Itoa(bin * b.Size) }

// Name is the numbers of a group's things, as a label.
func (b Bins) Name(bin int) string { return Range(bin*b.Size, min((bin+1)*b.Size, b.things)) }

// Range writes a half-open range of numbers by its first and last.
func Range(from, to int) string {
	if to-from <= 1 {
		return strconv.Itoa(from)
	}
	return strconv.Itoa(from) + "–" + strconv.Itoa(to-1)
}

// Peaks is the largest value of each group.
func Peaks[N int | int64](bins Bins, values []N) []float64 {
	peaks := make([]float64, bins.Count)
	for i, value := range values {
		peaks[bins.Of(i)] = max(peaks[bins.Of(i)], float64(value))
	}
	return peaks
}
