package graphvizcache_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	_ "shufflescope/web/dispatch" // it links go-graphviz as the binary does
)

func TestTheBinaryStartsWithADamagedCacheOrNone(t *testing.T) {
	start := func(home string) {
		t.Helper()
		command := exec.Command(os.Args[0], "-test.run=^$")
		command.Env = append(os.Environ(), "HOME="+home, "XDG_CACHE_HOME="+home, "LocalAppData="+home)
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
	}
	home := t.TempDir()
	start(home)
	damaged := 0
	_ = filepath.WalkDir(home, func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && filepath.Ext(path) == "" && os.Truncate(path, 1000) == nil {
			damaged++
		}
		return err
	})
	if damaged == 0 {
		t.Fatal("the first start left no cache")
	}
	start(home)
	start(os.DevNull)
}
