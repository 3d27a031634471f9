package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDataLendsAFolderUnderEachSpellingOfIt(t *testing.T) {
	course := t.TempDir()
	lessons, data := filepath.Join(course, "lessons"), filepath.Join(course, "data")
	sales, private := write(data, "2024/sales.csv", "sold"), write(course, "private.txt", "not lent")
	must(0, os.Symlink(private, filepath.Join(data, "link.txt")))
	reading := func(path string) string {
		return write(lessons, "p.py", fmt.Sprintf("import os\nprint(spark.read.csv(%s).first())", path))
	}
	for _, path := range []string{
		`"../data/2024/sales.csv"`, `"../data/*/*.csv"`, fmt.Sprintf("%q", sales), `os.path.abspath("../data/2024")`,
		`"/home/teacher/data/2024/sales.csv"`, `"dbfs:/data/2024/"`, `"data/2024/sales.csv"`, `"2024/sales.csv"`,
	} {
		shufflescope(t, "run", "--data", data, reading(path)).want(0, "sold")
	}
	shufflescope(t, "run", "--data", course, reading(`"../data/2024/sales.csv"`)).want(0, "sold")
	for _, path := range []string{`"../private.txt"`, `"../data/link.txt"`, `"../data/../private.txt"`} {
		shufflescope(t, "run", "--data", data, reading(path)).want(1, "PATH_NOT_FOUND")
	}

	shufflescope(t, "run", reading(`"../data/2024/sales.csv"`)).want(1, "leads outside the program's folder", "--data ", "data/2024 before")
	if got := shufflescope(t, "run", "--data", data, reading(`"../data/typo.csv"`)).want(1); strings.Contains(got.stderr, "--data") {
		t.Errorf("a file that a lent folder lacks gets %q", got.stderr)
	}
	shufflescope(t, "run", "--data", filepath.Join(course, "gone"), reading(`"x"`)).want(2, "cannot open")
}

func TestWriteKeepsFilesWithinItsFolderAndReplacesNone(t *testing.T) {
	outer := t.TempDir()
	kept := filepath.Join(outer, "kept")
	program := write(t.TempDir(), "p.py", `
spark.range(3).write.parquet("../out/ids")
spark.range(3).write.csv("dbfs:/tmp/ids")
with open("note.txt", "w") as f: f.write("new")`)
	shufflescope(t, "run", "--write", kept, program).want(0)
	shufflescope(t, "run", write(kept, "p.py", `print(spark.read.parquet("out/ids").count() + spark.read.csv("tmp/ids").count(), open("note.txt").read())`)).want(0, "6 new")
	if entries := must(os.ReadDir(outer)); len(entries) != 1 {
		t.Errorf("it wrote %v", entries)
	}

	other := t.TempDir()
	note := write(other, "note.txt", "mine")
	shufflescope(t, "run", "--write", other, program).want(1, "--write kept nothing", "note.txt")
	if len(must(os.ReadDir(other))) != 1 || string(must(os.ReadFile(note))) != "mine" {
		t.Error("a refused --write changed the folder")
	}
}
