package phrase

import "testing"

func TestNearest(t *testing.T) {
	names := []string{"map", "flatMap", "reduceByKey", "collect", "count", "ord", "words"}
	for typed, want := range map[string]string{
		"flatmap": "flatMap", "reduce_by_key": "reduceByKey", "colect": "collect", "mpa": "map", "show": "", "x": "", "word": "words",
	} {
		if got := Nearest(typed, names); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", typed, got, want)
		}
	}
}
