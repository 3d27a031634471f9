package draw

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync"
)

// positions is Graphviz's answer, in pixels with y downward.
type positions struct {
	centres map[string]point
	// routes are the polylines between two nodes.
	routes map[[2]string][]point
}

var engine struct {
	sync.Mutex
	// answers are kept because most edits change records and not sizes.
	answers map[string]positions
}

const keptAnswers = 256

func runGraphviz(ctx context.Context, dot string) (positions, error) {
	engine.Lock()
	defer engine.Unlock()
	if answer, ok := engine.answers[dot]; ok {
		return answer, nil
	}
	text, err := render(ctx, dot, "plain")
	if err != nil {
		return positions{}, fmt.Errorf("laying out with Graphviz: %w", err)
	}
	if engine.answers == nil || len(engine.answers) == keptAnswers {
		engine.answers = map[string]positions{}
	}
	engine.answers[dot] = readPlain(text)
	return engine.answers[dot], nil
}

// readPlain reads Graphviz's plain format, whose unit is the inch and whose y runs upward.
func readPlain(text string) positions {
	answer := positions{centres: map[string]point{}, routes: map[[2]string][]point{}}
	at := func(fields []string) point {
		x, _ := strconv.ParseFloat(fields[0], 64)
		y, _ := strconv.ParseFloat(fields[1], 64)
		return point{x * 72, -y * 72}
	}
	for line := range strings.Lines(text) {
		switch fields := strings.Fields(line); {
		case len(fields) > 3 && fields[0] == "node":
			answer.centres[fields[1]] = at(fields[2:])
		case len(fields) > 3 && fields[0] == "edge":
			count, _ := strconv.Atoi(fields[3])
			var route []point
			for i := 0; i < count && 5+2*i < len(fields); i++ {
				route = append(route, at(fields[4+2*i:]))
			}
			answer.routes[[2]string{fields[1], fields[2]}] = route
		}
	}
	return answer
}
