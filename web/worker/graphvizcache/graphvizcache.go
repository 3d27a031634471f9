// Package graphvizcache lets the binary start whatever state go-graphviz's cache is in.
//
// While go-graphviz is initialised, it loads compiled code from a folder in the
// temporary directory, and panics if that code is damaged or another user's.
// This package's init points the temporary directory at a folder of the user's
// own, and removes damaged entries. It runs first because Go initialises ready
// packages in the order of their paths, and go-graphviz waits for packages
// under vendor/. Keep its imports few, so that this stays so.
package graphvizcache

import (
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
)

const sumSuffix = ".crc"

var (
	variable      = map[bool]string{false: "TMPDIR", true: "TMP"}[runtime.GOOS == "windows"]
	original, had = os.LookupEnv(variable)
	folder        = ownFolder()
)

func init() {
	for _, entry := range entries() {
		if noted, err := os.ReadFile(entry + sumSuffix); err == nil && len(noted) > 0 && string(noted) != sum(entry) {
			_ = os.Remove(entry)
			_ = os.Remove(entry + sumSuffix)
		}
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
		if _, err := os.Stat(entry + sumSuffix); err != nil {
			_ = os.WriteFile(entry+sumSuffix, []byte(sum(entry)), 0o600)
		}
	}
}

// ownFolder returns a folder that can be written. Failing that it returns a
// place that cannot hold a cache, and go-graphviz does without one.
func ownFolder() string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return os.DevNull
	}
	folder := filepath.Join(cache, "shufflescope")
	if os.MkdirAll(folder, 0o700) != nil {
		return os.DevNull
	}
	probe, err := os.CreateTemp(folder, "probe")
	if err != nil {
		return os.DevNull
	}
	_ = probe.Close()
	_ = os.Remove(probe.Name())
	return folder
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
