package files

import (
	"bytes"
	"compress/gzip"
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"shufflescope/engine/workspace"
)

func system(limit int) *System {
	folder := fstest.MapFS{
		"logs/a.txt": {Data: []byte("a")}, "logs/b.txt": {Data: []byte("b")}, "logs/_SUCCESS": {}, "logs/.a.crc": {},
		"table/day=1/part-0": {Data: []byte("1")}, "big": {Data: make([]byte, 500)},
	}
	return New([]workspace.File{
		{Name: "logs/c.csv", Data: []byte("c")}, {Name: `C:\data\x.txt`, Data: []byte("x")}, {Name: "hdfs://node/in.txt", Data: []byte("h")},
	}, folder, limit)
}

func TestAPathMatchesWhatSparkWouldRead(t *testing.T) {
	for pattern, want := range map[string]string{
		"logs": "abc", "./logs/": "abc", "logs/*.txt": "ab", "l*/{a,c}.*": "ac", "logs/b.txt,logs/a.txt": "ba",
		"file:///workspace/logs/a.txt": "a", "C:/data/x.txt": "x", `C:\data\*`: "x", "hdfs://node/in.txt": "h", "table/*": "1",
	} {
		matched, err := system(100).Match(pattern)
		got := ""
		for _, file := range matched {
			got += string(file.Data)
		}
		if got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", pattern, got, err, want)
		}
	}
}

func TestAMissingFileIsNamedAsTheProgramNamedIt(t *testing.T) {
	for _, name := range []string{"../logs/a.txt", "/logs/a.txt", "logs/*.json", "file:///home/x.txt", ""} {
		_, err := system(100).Match(name)
		if missing, ok := errors.AsType[*NotFoundError](err); !ok || missing.Name != name {
			t.Errorf("%q: got %v", name, err)
		}
	}
}

func TestOnlyATreeGoesIntoDirectories(t *testing.T) {
	if _, err := system(100).Match("table"); err == nil || !strings.Contains(err.Error(), "table/*") {
		t.Errorf("Match: %v", err)
	}
	if found, err := system(100).Tree("table"); err != nil || len(found) != 1 || found[0].Name != "table/day=1/part-0" {
		t.Errorf("Tree: %v, %v", found, err)
	}
}

func TestOverwritingADirectoryHidesWhatItHeld(t *testing.T) {
	s := system(100)
	s.Remove("logs")
	if s.Exists("logs") {
		t.Error("logs is still there")
	}
	if err := s.Write("logs/new", []byte("n")); err != nil {
		t.Fatal(err)
	}
	if got := s.List("logs"); len(got) != 1 || got[0] != "new" || len(s.Written()) != 1 {
		t.Errorf("got %v and %v", got, s.Written())
	}
}

func TestTheLimitCoversReadingWritingAndUnpacking(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	packer.Write(make([]byte, 10_000))
	packer.Close()
	_, reading := system(100).Read("big")
	_, unpacking := system(100).Contents(File{"zeros.gz", packed.Bytes()})
	for _, err := range []error{reading, unpacking, system(100).Write("out", make([]byte, 200))} {
		if err == nil || !strings.Contains(err.Error(), "limit of 100 bytes") {
			t.Errorf("got %v", err)
		}
	}
}
