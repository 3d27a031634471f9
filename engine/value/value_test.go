package value

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestHashesAreCPythons(t *testing.T) {
	for _, c := range []struct {
		v    Value
		want int64
	}{
		{int64(1 << 61), 1}, {int64(-1), -2}, {true, 1}, {0.5, 1 << 60}, {-2.25, -576460752303423490},
		{"", 0}, {"a", 4644417185603328019}, {"naïve", 7682306841811832039},
		{"宽依赖", -4373711725931597867}, {"😀", -3536540696076613844},
		{Tuple{int64(1), int64(2)}, -3550055125485641917}, {new(big.Int).Lsh(big.NewInt(1), 70), 512},
	} {
		if got := Hash(c.v); got != c.want {
			t.Errorf("hash(%s) = %d, want %d", Repr(c.v), got, c.want)
		}
	}
}

func TestRepr(t *testing.T) {
	loop := NewList()
	loop.Items = append(loop.Items, loop)
	for want, v := range map[string]Value{
		"{0, 3, 100, 8, 16}":             NewSet(int64(100), int64(8), int64(0), int64(16), int64(3)),
		"{'c', 'a', 'b'}":                NewSet("a", "b", "c"),
		`("it's", b'\xff', (None,))`:     Tuple{"it's", Bytes("\xff"), Tuple{nil}},
		"[1e+16, 1e-05, 2.0, -0.0, inf]": NewList(1e16, 1e-5, 2.0, math.Copysign(0, -1), math.Inf(1)),
		"[[...]]":                        loop,
	} {
		if got := Repr(v); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestShortReprSkipsWhatItDoesNotShow(t *testing.T) {
	var huge Value = strings.Repeat("é", 100)
	for range 60 {
		huge = Tuple{huge, huge}
	}
	if got := ShortRepr(huge, 5); got != "((((…" {
		t.Errorf("got %s", got)
	}
}

func TestNumbersCompareExactly(t *testing.T) {
	if !Equal(true, 1.0) || Equal(int64(1<<53+1), float64(1<<53)) || Holds(math.NaN(), "<=", 1.0) {
		t.Error("numbers of different types compare wrongly")
	}
}

func TestDictAgreesWithAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		dict, model := NewDict(), map[int64]int{}
		for i, key := range rapid.SliceOf(rapid.Int64Range(-20, 20)).Draw(t, "keys") {
			if key < 0 {
				dict.Delete(float64(-key))
				delete(model, -key)
			} else {
				dict.Set(key, i)
				model[key] = i
			}
		}
		for key, v := range dict.All() {
			if model[key.(int64)] != v {
				t.Fatalf("%v is %v", key, v)
			}
		}
		if len(dict.Keys()) != len(model) {
			t.Fatalf("%d keys, want %d", dict.Len(), len(model))
		}
	})
}

func TestCopyKeepsSharingAndSharesNothing(t *testing.T) {
	list := NewList("a")
	clone := Copy(Tuple{list, list}).(Tuple)
	if clone[0] != clone[1] || clone[0] == Value(list) || !Equal(clone[0], list) {
		t.Errorf("bad copy %s", Repr(clone))
	}
	var record Value = Tuple{"a", Tuple{int64(1)}}
	if allocations := testing.AllocsPerRun(10, func() { Copy(record) }); allocations > 0 {
		t.Errorf("copying an immutable record allocates %v times", allocations)
	}
}
