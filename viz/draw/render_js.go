package draw

import (
	"context"
	"errors"
	"syscall/js"
)

// render uses the Graphviz that static/src/site/worker.ts has loaded beside the engine.
func render(_ context.Context, dot, format string) (string, error) {
	answer := js.Global().Get("host").Call("graphviz", dot, format)
	if failed := answer.Get("error"); failed.Truthy() {
		return "", errors.New(failed.String())
	}
	return answer.Get("text").String(), nil
}
