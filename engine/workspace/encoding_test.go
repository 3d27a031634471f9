package workspace

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// formatOne must open in every later release.
const formatOne = `{"version":1,"name":"a.py","program":"print(1)","files":[{"name":"d.txt","data":"aGk="}],"args":["x"],` +
	`"runtime":"core","seed":7,"cores":2,"executors":2,"faults":[{"kind":"lose-executor","at":{"job":0,"lastRdd":5,"task":0},"executor":1}]}`

func TestFormatOneOpensWhole(t *testing.T) {
	want := Workspace{
		Name: "a.py", Program: "print(1)", Files: []File{{"d.txt", []byte("hi")}}, Args: []string{"x"},
		Runtime: Core, Seed: 7, Cores: 2, Executors: 2,
		Faults: []Fault{{Kind: LoseExecutor, At: Moment{LastRDD: new(5), Task: new(0)}, Executor: 1}},
	}
	for _, data := range [][]byte{[]byte(formatOne), want.Encode()} {
		got, err := Decode(data)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestDecodeNamesWhatIsWrong(t *testing.T) {
	for data, want := range map[string]string{
		formatOne[:40]:                              "not a whole",
		`{"program":"x"}`:                           "no format version",
		`{"version":99}`:                            "newer",
		`{"version":1,"runtime":"r"}`:               `no runtime "r"`,
		`{"version":1,"runtime":"core","cores":-1}`: "cores must be",
		`{"version":1,"runtime":"core","faults":[{"kind":"flood"}]}`: `no fault "flood"`,
	} {
		if _, err := Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Decode(%s) = %v, want an error with %q", data, err, want)
		}
	}
}
