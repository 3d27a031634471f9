package site

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"testing"

	"shufflescope/scenarios"
	"shufflescope/web/browsertest"
	"shufflescope/web/lesson"
	"shufflescope/web/protocol"
)

func expanded(data []byte) []byte {
	if bytes.HasPrefix(data, []byte("\xfd7zXZ")) {
		xz := exec.Command("xz", "--decompress")
		xz.Stdin = bytes.NewReader(data)
		return must(xz.Output())
	} else if reader, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		return must(io.ReadAll(reader))
	}
	return data
}

// spellings are the forms that a file could take: as it is, in a JSON string, and as a data file in JSON.
func spellings(data []byte) [][]byte {
	inJSON := bytes.Trim(protocol.Encode(string(data)), `"`)
	escaped := strings.NewReplacer("<", `\u003c`, ">", `\u003e`, "&", `\u0026`).Replace(string(inJSON))
	return [][]byte{data, inJSON, []byte(escaped), base64.StdEncoding.AppendEncode(nil, data)}
}

func TestNoSolutionOrHeldBackDataIsInTheSite(t *testing.T) {
	var all []byte
	site := os.DirFS(browsertest.SiteFolder)
	_ = fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		// A recorded run is of the lesson's own program, so those of the challenges are enough.
		if !entry.IsDir() && (entry.Name() != "answers.bin" || strings.Contains(name, "challenge") || strings.Contains(name, "total")) {
			all = append(all, expanded(must(fs.ReadFile(site, name)))...)
		}
		return nil
	})
	holds := func(data []byte) bool {
		for _, spelling := range spellings(data) {
			if bytes.Contains(all, spelling) {
				return true
			}
		}
		return false
	}

	course, _ := lesson.Load(scenarios.Folders)
	own, _ := lesson.Load(os.DirFS("testdata"))
	if !holds([]byte(own[0].Workspace.Program)) || !holds([]byte("shufflescope/engine/scheduler")) || len(own[0].HeldBack) == 0 {
		t.Fatal("the search finds not even the teacher's program and the engine")
	}
	for _, l := range course.With(own) {
		if l.Solution != "" && holds([]byte(l.Solution)) {
			t.Errorf("the site holds the solution of %s", l.ID)
		}
		for _, file := range l.HeldBack {
			if holds(file.Data) {
				t.Errorf("the site holds %s's held-back %s", l.ID, file.Name)
			}
		}
	}
}
