package value

import "testing"

func TestRemainderIsGosAtTheEdgesOf32Bits(t *testing.T) {
	edges := []int64{-1 << 63, -1<<31 - 1, -1 << 31, -7, -1, 1, 200, 1<<31 - 1, 1 << 31, 1<<32 + 3, 1<<63 - 1}
	for _, a := range edges {
		for _, b := range edges {
			if got := Remainder(a, b); got != a%b {
				t.Errorf("%d %% %d is %d, want %d", a, b, got, a%b)
			}
		}
	}
}
