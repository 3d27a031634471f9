package limit

import "testing"

func TestSizesAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]Bytes{"512": 512, "32MB": 32 << 20, "32 MB": 32 << 20, "1.5g": 3 << 29, "4KiB": 4096, "": 0, "0": 0, "-1MB": 0, "ten": 0, "9999999TB": 0} {
		var got Bytes
		if err := got.Set(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q gives %d and %v", text, got, err)
		}
	}
}
