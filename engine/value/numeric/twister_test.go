package numeric

import "testing"

// The figures are CPython's: random(), 700 more, randrange(1000), randrange(2**63).
func TestDrawsAreCPythons(t *testing.T) {
	for _, want := range []struct {
		seed         int64
		first        float64
		small, large uint64
	}{
		{0, 0.8444218515250481, 177, 5246696584181303707},
		{42, 0.6394267984578837, 930, 1317279037368408296},
		{-7, 0.32383276483316237, 430, 3653924518033341268},
		{1099511627779, 0.21978710637116716, 67, 5886356234829333920},
	} {
		r := NewTwister(want.seed)
		first := r.Float()
		for range 700 {
			r.Float()
		}
		if small, large := r.Below(1000), r.Below(1<<63); first != want.first || small != want.small || large != want.large {
			t.Errorf("got %v %v %v, want %v", first, small, large, want)
		}
	}
}
