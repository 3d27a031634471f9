package graphvizstart_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/goccy/go-graphviz"

	"shufflescope/viz/draw/graphvizstart"
)

var startedWithTheProgram = graphviz.Directed != nil

func TestGraphvizStartsOnlyWhenAsked(t *testing.T) {
	if startedWithTheProgram {
		t.Error("go-graphviz was initialised with the program")
	}
	graphvizstart.Start()
	if _, err := graphviz.ParseBytes([]byte("digraph { a -> b }")); err != nil || graphviz.Directed == nil {
		t.Errorf("go-graphviz has not started: %v", err)
	}
}

// start runs the test above in a process of its own.
func start(t *testing.T, home string, binary ...string) {
	t.Helper()
	command := exec.Command(binary[0], append(binary[1:], "-test.run=OnlyWhenAsked")...)
	command.Env = append(os.Environ(), "HOME="+home, "XDG_CACHE_HOME="+home, "LocalAppData="+home)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
}

func TestGraphvizStartsWithADamagedCacheOrNone(t *testing.T) {
	home := t.TempDir()
	for _, size := range []int64{1000, 0} {
		start(t, home, os.Args[0])
		damaged := 0
		_ = filepath.WalkDir(home, func(path string, entry os.DirEntry, err error) error {
			if err == nil && strings.Contains(path, "wazero") && !entry.IsDir() && os.Truncate(path, size) == nil {
				damaged++
			}
			return err
		})
		if damaged == 0 {
			t.Fatal("the start left no cache")
		}
		start(t, home, os.Args[0])
	}
	start(t, os.DevNull, os.Args[0])
}
