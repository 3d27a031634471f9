//go:build !js

package draw

import (
	"bytes"
	"context"

	"github.com/goccy/go-graphviz"

	"shufflescope/viz/draw/graphvizstart"
)

var instance *graphviz.Graphviz

// render needs the engine's lock.
func render(ctx context.Context, dot string, format graphviz.Format) (string, error) {
	if instance == nil {
		graphvizstart.Start()
		made, err := graphviz.New(ctx)
		if err != nil {
			return "", err
		}
		instance = made
	}
	graph, err := graphviz.ParseBytes([]byte(dot))
	if err != nil {
		return "", err
	}
	defer graph.Close()
	var out bytes.Buffer
	err = instance.Render(ctx, graph, format, &out)
	return out.String(), err
}
