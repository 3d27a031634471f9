//go:build unix

package graphvizstart_test

import (
	"os"
	"testing"
)

func TestGraphvizStartsWhenTheCacheHasNoRoom(t *testing.T) {
	start(t, t.TempDir(), "sh", "-c", `ulimit -f 100 && exec "$0" "$@"`, os.Args[0])
}
