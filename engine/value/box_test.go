package value

import (
	"reflect"
	"runtime"
	"strings"
	"testing"
)

func TestBoxedValuesAreOrdinaryAndOutliveTheirNeighbours(t *testing.T) {
	var boxer Boxer
	var got, want []Value
	for i := range 5000 {
		n, s := int64(i*i-9), strings.Repeat(string(rune('a'+i%26)), i%40)
		text := []byte(s)
		made := Tuple{boxer.Int(n), boxer.Pair(boxer.Str(s), boxer.Int(-n)), boxer.Pair(boxer.Text(text), NewList(n))}
		if clear(text); i%7 == 0 {
			got, want = append(got, made), append(want, Tuple{n, Tuple{s, -n}, Tuple{s, NewList(n)}})
		}
		if i%500 == 0 {
			runtime.GC()
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Error("a boxed value differs from the plain one")
	}
	if !map[Value]bool{int64(1 << 40): true}[boxer.Int(1<<40)] || boxer.Text([]byte("key")) != Value("key") {
		t.Error("Go's == tells a boxed value from the plain one")
	}
}
