// Package graphvizstart starts go-graphviz when something is first drawn, and not with the program.
//
// go-graphviz loads Graphviz in its init functions, which takes longer than a small
// run does, and panics there if its cache is damaged or the disk is full. It has no
// switch for that. So this package marks those functions as done before Go gets to
// them, and [Start] calls them. It is initialised first because Go takes ready
// packages in the order of their paths, and go-graphviz waits for packages under
// vendor/. Keep its imports few, so that this stays so.
package graphvizstart

import (
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"unsafe"
)

// initTask is the Go runtime's record of a package's init functions, whose addresses follow it.
type initTask struct{ state, functions uint32 }

const notStarted, done = 0, 2

//go:linkname wasmInit github.com/goccy/go-graphviz/internal/wasm..inittask
var wasmInit initTask

//go:linkname cgraphInit github.com/goccy/go-graphviz/cgraph..inittask
var cgraphInit initTask

//go:linkname gvcInit github.com/goccy/go-graphviz/gvc..inittask
var gvcInit initTask

//go:linkname graphvizInit github.com/goccy/go-graphviz..inittask
var graphvizInit initTask

// postponed is empty if go-graphviz was initialised first after all.
var postponed []*initTask

func init() {
	if wasmInit.state == notStarted {
		postponed = []*initTask{&wasmInit, &cgraphInit, &gvcInit, &graphvizInit}
	}
	for _, task := range postponed {
		task.state = done
	}
}

//go:nocheckptr
func (t *initTask) run() {
	addresses := unsafe.Slice((*uintptr)(unsafe.Add(unsafe.Pointer(t), unsafe.Sizeof(*t))), t.functions)
	for i := range addresses {
		function := &addresses[i] // a func value points to its code's address
		(*(*func())(unsafe.Pointer(&function)))()
	}
}

// Start makes go-graphviz ready for use. Its compiled code is cached in a folder of the user's own.
var Start = sync.OnceFunc(func() {
	if cache, err := os.UserCacheDir(); err == nil {
		folder := filepath.Join(cache, "shufflescope")
		if os.MkdirAll(folder, 0o700) == nil && triesCache(folder) {
			return
		}
		_ = os.RemoveAll(filepath.Join(folder, "go-graphviz")) // the next start writes it anew
	}
	startWithCache(os.DevNull) // a place that cannot hold a cache makes it do without one
})

func triesCache(folder string) (worked bool) {
	defer func() { worked = recover() == nil }()
	startWithCache(folder)
	return true
}

// startWithCache changes the temporary directory meanwhile, which is the only way to tell go-graphviz of a folder.
func startWithCache(folder string) {
	variable := "TMPDIR"
	if runtime.GOOS == "windows" {
		variable = "TMP"
	}
	if original, had := os.LookupEnv(variable); had {
		defer os.Setenv(variable, original)
	} else {
		defer os.Unsetenv(variable)
	}
	_ = os.Setenv(variable, folder)
	for _, task := range postponed {
		task.run()
	}
}
