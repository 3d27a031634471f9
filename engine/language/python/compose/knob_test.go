package compose

import (
	"slices"
	"strings"
	"testing"

	"shufflescope/engine/language/knob"
)

func only(t *testing.T, program string) knob.Knob {
	t.Helper()
	knobs := Knobs(read(t, program))
	if len(knobs) != 1 {
		t.Fatalf("%q has knobs %v", program, knobs)
	}
	return knobs[0]
}

func read(t *testing.T, program string) *Outline {
	t.Helper()
	read, err := ReadOutline(program)
	if err != nil {
		t.Fatal(err)
	}
	return read
}

func TestControls(t *testing.T) {
	for _, c := range []struct {
		program  string
		control  string
		label    string
		extremes []string
	}{
		{"n = 3  # knob 1..12", "slider", "n", []string{"1", "12"}},
		{"n = -1 #Knob -5 .. 1_000 step 5: a limit\r\n", "slider", "a limit", []string{"-5", "1000"}},
		{"share = 0.5  # knob 0..1", "slider", "share", []string{"0.0", "1.0"}},
		{"if True:\n\tcached = True  # knob", "toggle", "cached", []string{"False", "True"}},
		{`how = 'left'  # knob "a:b", "left": join type`, "choice", "join type", []string{`"a:b"`, `'left'`}},
		{`size = "4kb"  # knob 1kb | 4kb`, "choice", "size", []string{`"1kb"`, `"4kb"`}},
		{"n = 2  # knob None, 2, 4", "choice", "n", []string{"None", "2", "4"}},
	} {
		k := only(t, c.program)
		if string(k.Control) != c.control || k.Label != c.label || !slices.Equal(k.Extremes(), c.extremes) {
			t.Errorf("%q gave %+v", c.program, k)
		}
		for _, value := range k.Extremes() {
			want := strings.Replace(c.program, "= "+k.Value, "= "+value, 1)
			if got, err := knob.Turn(c.program, Knobs(read(t, c.program)), k.Line, value); err != nil || got != want {
				t.Errorf("got %q, %v; want %q", got, err, want)
			}
		}
		if _, err := knob.Turn(c.program, Knobs(read(t, c.program)), k.Line, "9999"); err == nil {
			t.Errorf("%q accepts a value outside its range", c.program)
		}
	}
}

func TestProblemsAreNamed(t *testing.T) {
	for program, want := range map[string]string{
		"n = f()  # knob 1..3":      "belongs after the assignment",
		"n = 3  # knob 9..1":        "must rise",
		"n = 3  # knob 1..9 step 0": "above 0",
		"n = 3  # knob 1-9":         "neither a range",
		"n = 3  # knob":             "give the knob a range",
		"n = 'three'  # knob 1..9":  "needs a number",
	} {
		if got := only(t, program).Problem; !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", program, got, want)
		}
	}
}
