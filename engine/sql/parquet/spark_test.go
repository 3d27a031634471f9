package parquet_test

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"shufflescope/engine"
	"shufflescope/engine/sql/parquet"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

type outcome struct {
	printed string
	written []workspace.File
	skips   []trace.RowGroupsSkipped
	err     error
}

// run runs a program beside the files that Spark wrote, unless it is given others.
func run(t *testing.T, program string, files ...workspace.File) (got outcome) {
	t.Helper()
	var options []engine.Option
	if files == nil {
		options = append(options, engine.WithFolder(os.DirFS("testdata")))
	}
	got.err = engine.Run(t.Context(), workspace.Workspace{Program: program, Runtime: workspace.PySpark, Files: files}, trace.Focus{}, func(event trace.Event) {
		switch e := event.(type) {
		case trace.Printed:
			got.printed += e.Text
		case trace.FileWritten:
			got.written = append(got.written, workspace.File(e))
		case trace.RowGroupsSkipped:
			got.skips = append(got.skips, e)
		}
	}, options...)
	return got
}

func read(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(path.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// ours returns the files that we write where Spark wrote those under spark/.
func ours(t *testing.T) []workspace.File {
	t.Helper()
	got := run(t, string(read(t, "write.py")), workspace.File{Name: "unused"})
	if got.err != nil {
		t.Fatal(got.err)
	}
	return got.written
}

func TestSparksFilesAndOursAreReadAsSparkReadsThem(t *testing.T) {
	program, want := string(read(t, "read.py")), string(read(t, "read.txt"))
	wantOfOurs, _, _ := strings.Cut(want, "== flat-legacy")
	for name, c := range map[string]struct {
		got  outcome
		want string
	}{"Spark's": {run(t, program), want}, "ours": {run(t, program, ours(t)...), wantOfOurs}} {
		if diff := cmp.Diff(c.want, c.got.printed); c.got.err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, c.got.err, diff)
		}
	}
}

func TestOurFilesHaveSparksNamesAndSizes(t *testing.T) {
	jobID := regexp.MustCompile(`[-0-9a-f]{37}([-.]c000)`)
	for _, file := range ours(t) {
		folder, name := path.Split(file.Name)
		entries, _ := os.ReadDir(path.Join("testdata", folder))
		sparks := -1
		for _, entry := range entries {
			if jobID.ReplaceAllString(entry.Name(), "$1") == jobID.ReplaceAllString(name, "$1") {
				sparks = len(read(t, folder+entry.Name()))
			}
		}
		// Go's compressors find other matches than Spark's do.
		allowed := 0
		if strings.Count(name[len(name)/2:], ".") > 1 {
			allowed = sparks / 20
		}
		if off := len(file.Data) - sparks; max(off, -off) > allowed {
			t.Errorf("%s has %d bytes, and Spark's %d", file.Name, len(file.Data), sparks)
		}
	}
}

func TestAFilterSkipsTheRowGroupsThatSparkSkips(t *testing.T) {
	// Each line is a filter, a bar, and the rows that Spark's scan put out for it.
	for line := range strings.Lines(string(read(t, "skipped.txt"))) {
		filter, want, _ := strings.Cut(strings.TrimSpace(line), " | ")
		got := run(t, `rows = spark.read.parquet("spark/groups").where("`+filter+`").collect()
spark.conf.set("spark.sql.parquet.filterPushdown", False)
print(rows == spark.read.parquet("spark/groups").where("`+filter+`").collect())`)
		scanned := int64(1000)
		if len(got.skips) == 1 {
			scanned = got.skips[0].Read.Rows
		}
		if got.err != nil || got.printed != "True\n" || fmt.Sprint(scanned) != want {
			t.Errorf("%s: the scan reads %d rows, and Spark's %s; the same rows pass: %s %v", filter, scanned, want, got.printed, got.err)
		}
	}
}

func TestWhatCannotBeReadSaysWhy(t *testing.T) {
	whole := sparkFile(t, "snappy")
	flipped := slices.Clone(whole)
	flipped[60] ^= 1
	for want, data := range map[string][]byte{
		"data is cut short":                       whole[:len(whole)/2],
		"data is not a Parquet file":              []byte("key,name\n1,a\n"),
		"data has a damaged footer":               slices.Concat(whole[:len(whole)/2], whole[len(whole)-8:]),
		"data is damaged in the column `key`":     flipped,
		"does not support encrypted Parquet":      []byte("PARE....PARE"),
		"data, unpacked, would be more than 8 ti": parquet.WithRowCount(whole, 1<<40),
	} {
		if got := run(t, `spark.read.parquet("data").collect()`, workspace.File{Name: "data", Data: data}); got.err == nil || !strings.Contains(got.err.Error(), want) {
			t.Errorf("got %v, want %s", got.err, want)
		}
	}
}

func TestADamagedFileFailsOnlyAQueryThatReadsIt(t *testing.T) {
	got := run(t, "table = spark.read.parquet('t')\nprint(table.where('day = 1 and key > 5').count())\ntable.count()",
		workspace.File{Name: "t/day=1/a", Data: sparkFile(t, "snappy")}, workspace.File{Name: "t/day=2/b", Data: []byte("PAR1")})
	if got.printed != "42\n" || got.err == nil || !strings.Contains(got.err.Error(), "t/day=2/b is cut short") {
		t.Errorf("got %q and %v", got.printed, got.err)
	}
}

func sparkFile(t testing.TB, folder string) []byte {
	t.Helper()
	names, _ := fs.Glob(os.DirFS("testdata"), "spark/"+folder+"/*.parquet")
	return read(t, names[0])
}
