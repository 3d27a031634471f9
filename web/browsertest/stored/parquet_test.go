package stored

import (
	"bytes"
	"path/filepath"
	"testing"

	"shufflescope/engine/workspace"
	"shufflescope/web/browsertest"
)

func TestAStandInForParquetBecomesParquetWhenItOpens(t *testing.T) {
	const row = "{1, false, 1, é1, b, 0.5, 0.25, 2024-02-29, 2024-02-29 12:00:01, 2001-02-03 04:05:06, INTERVAL '1 00:00:00' DAY TO SECOND, null, {k -> {1}}}"
	saved, _ := filepath.Abs("testdata/5f453af/standin.shufflescope")
	page := browsertest.NewPage(t)
	wantParquet := func(from string) {
		t.Helper()
		page.WaitFor(".output >> " + row)
		page.WaitForRun()
		got, err := workspace.Decode([]byte(savedText(t, page)))
		if err != nil || len(got.Files) != 1 || !bytes.HasPrefix(got.Files[0].Data, []byte("PAR1")) {
			t.Fatalf("%s holds %q (%v)", from, got.Files, err)
		}
	}
	page.Visit(browsertest.URL(browsertest.Fragment([]byte(read(t, saved)))))
	wantParquet("the link")
	page.SetProgram("print('other')")
	page.WaitFor(".output >> other")
	page.Drop(saved)
	wantParquet("the saved workspace")
	page.Reload()
	wantParquet("the draft")
}
