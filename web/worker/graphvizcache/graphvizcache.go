// Package graphvizcache lets the binary start whatever state go-graphviz's cache is in.
//
// While go-graphviz is initialised, it loads compiled code from a folder in the
// temporary directory or writes it there. It panics if that code is damaged or
// another user's, or if the disk is full. This package's init points the
// temporary directory at a folder of the user's own that is fit for it. It runs
// first because Go initialises ready packages in the order of their paths, and
// go-graphviz waits for packages under vendor/. Keep its imports few, so that this stays so.
//
// The environment is the only way to tell go-graphviz of another folder, and its
// init cannot be put off. The change ends with [Loaded], before main starts.
package graphvizcache

import (
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

const (
	sumSuffix = ".crc"
	// loadedFile names the binary that last found its code in the cache, and the entries of that time.
	loadedFile = "loaded"
	// roomNeeded is twice the size of an entry.
	roomNeeded = 12 << 20
)

var (
	variable      = map[bool]string{false: "TMPDIR", true: "TMP"}[runtime.GOOS == "windows"]
	original, had = os.LookupEnv(variable)
	folder        string
)

// A place that cannot hold a cache makes go-graphviz do without one.
func init() {
	cache, err := os.UserCacheDir()
	folder = filepath.Join(cache, "shufflescope")
	if err != nil || os.MkdirAll(folder, 0o700) != nil || !removeDamaged() || !loadedBefore() && !hasRoom() {
		folder = os.DevNull
	}
	_ = os.Setenv(variable, folder)
}

// Loaded is called once go-graphviz is initialised. It restores the temporary
// directory, and notes the checksum of each new entry.
func Loaded() {
	if had {
		_ = os.Setenv(variable, original)
	} else {
		_ = os.Unsetenv(variable)
	}
	for _, entry := range entries() {
		if noted, _ := os.ReadFile(entry + sumSuffix); len(noted) == 0 {
			_ = os.WriteFile(entry+sumSuffix, []byte(sum(entry)), 0o600)
		}
	}
	if !loadedBefore() {
		_ = os.WriteFile(filepath.Join(folder, loadedFile), []byte(state()), 0o600)
	}
}

// removeDamaged trusts only the entries that have their checksum, and reports whether no other is left.
func removeDamaged() bool {
	for _, entry := range entries() {
		noted, _ := os.ReadFile(entry + sumSuffix)
		if len(noted) > 0 && string(noted) == sum(entry) {
			continue
		}
		_ = os.Remove(entry + sumSuffix)
		if os.RemoveAll(entry) != nil {
			return false
		}
	}
	return true
}

// loadedBefore is whether this start will write nothing, which spares it the test for room.
func loadedBefore() bool {
	noted, _ := os.ReadFile(filepath.Join(folder, loadedFile))
	return len(noted) > 0 && string(noted) == state()
}

func state() string {
	binary, _ := os.Executable()
	info, err := os.Stat(binary)
	if err != nil || len(entries()) == 0 {
		return ""
	}
	return strings.Join(append(entries(), binary, info.ModTime().String()), "\n")
}

// hasRoom writes for real, since a quota does not show in a disk's free space.
func hasRoom() bool {
	probe, err := os.CreateTemp(folder, "probe")
	if err != nil {
		return false
	}
	defer os.Remove(probe.Name())
	_, err = probe.Write(make([]byte, roomNeeded))
	return probe.Close() == nil && err == nil
}

func entries() (found []string) {
	paths, _ := filepath.Glob(filepath.Join(folder, "go-graphviz", "*", "*"))
	for _, path := range paths {
		if filepath.Ext(path) == "" {
			found = append(found, path)
		}
	}
	return found
}

// sum returns no checksum for an entry that cannot be read.
func sum(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	hash := crc32.NewIEEE()
	_, _ = io.Copy(hash, file)
	return strconv.FormatUint(uint64(hash.Sum32()), 16)
}
