package draw

import (
	"math"
	"slices"
)

// lane is a level stretch on which a link passes a column.
type lane struct{ from, to, y float64 }

// findLanes takes a long link past the columns in its way, near the heights of Graphviz's route.
func (l *layout) findLanes(k *link, route []point) {
	if k.to.column <= k.from.column+1 || len(route) == 0 {
		return
	}
	room := k.cableWidth()/2 + 3
	for _, c := range l.columns[k.from.column+1 : k.to.column] {
		obstacles := l.obstacles(k, c)
		y := clearOf(obstacles, heightAt(route, c.centre), room)
		if last := len(k.lanes) - 1; last >= 0 && math.Abs(y-k.lanes[last].y) < 40 && isClear(obstacles, k.lanes[last].y, room) {
			k.lanes[last].to = c.x + c.w
			continue
		}
		k.lanes = append(k.lanes, lane{c.x, c.x + c.w, y})
	}
}

// obstacles are a column's nodes, the stages that the link has no end in, and the headings of those that it has.
func (l *layout) obstacles(k *link, c *column) (found []rect) {
	for _, n := range c.nodes {
		found = append(found, n.rect)
	}
	for _, b := range l.boxes {
		switch {
		case b.right() < c.x || b.x > c.x+c.w:
		case b.ID == k.from.Box || b.ID == k.to.Box:
			found = append(found, rect{b.x, b.y, b.w, boxHead}, rect{b.x, b.bottom(), b.w, 0})
		default:
			found = append(found, b.rect)
		}
	}
	return found
}

func heightAt(route []point, x float64) float64 {
	for i := 1; i < len(route); i++ {
		if a, b := route[i-1], route[i]; a.x <= x && x < b.x {
			return a.y + (b.y-a.y)*(x-a.x)/(b.x-a.x)
		}
	}
	return route[len(route)-1].y
}

func isClear(obstacles []rect, y, room float64) bool {
	return !slices.ContainsFunc(obstacles, func(r rect) bool { return y > r.y-room && y < r.bottom()+room })
}

// clearOf is the height nearest to y that leaves room to every obstacle.
func clearOf(obstacles []rect, y, room float64) float64 {
	candidates, best := []float64{y}, math.Inf(1)
	for _, r := range obstacles {
		candidates = append(candidates, r.y-room, r.bottom()+room)
	}
	for _, candidate := range candidates {
		if math.Abs(candidate-y) < math.Abs(best-y) && isClear(obstacles, candidate, room) {
			best = candidate
		}
	}
	return best
}
