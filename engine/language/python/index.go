package python

import (
	"math/big"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// Index returns v[key].
func (in *Interpreter) Index(v, key Value) Value {
	slice, isSlice := key.(*slice)
	switch v := v.(type) {
	case *value.List:
		if isSlice {
			return value.NewList(sliceOf(v.Items, slice)...)
		}
		return v.Items[position(key, len(v.Items), "list", "list index")]
	case value.Tuple:
		if isSlice {
			return value.Tuple(sliceOf(v, slice))
		}
		return v[position(key, len(v), "tuple", "tuple index")]
	case *value.Dict:
		if found, ok := v.Get(key); ok {
			return found
		}
		return in.missingKey(v, key)
	case string:
		return in.long.index(v, key)
	case value.Bytes:
		if isSlice {
			return value.Bytes(sliceBytes(string(v), slice))
		}
		return int64(v[position(key, len(v), "byte", "index")])
	case Range:
		if isSlice {
			picked := slice.within(int(v.Len()))
			return Range{v.At(picked.Start), v.At(picked.Stop), v.Step * picked.Step}
		}
		return v.At(int64(position(key, int(v.Len()), "range", "range object index")))
	case *Class:
		if v.Metaclass == nil {
			return v // a type such as list[int]
		}
	}
	if found, ok := in.special(v, "__getitem__", key); ok {
		return found
	}
	if items, ok := value.AsTuple(v); ok {
		return in.Index(items, key)
	}
	err := value.TypeError("'%s' object is not subscriptable", value.TypeName(v))
	if in.IsIterable(v) {
		err.Hint = phrase.Say("Make a list of it first, with list(…).")
	}
	panic(err)
}

func (in *Interpreter) missingKey(dict *value.Dict, key Value) Value {
	switch {
	case dict.Kind == value.Counter:
		return int64(0)
	case dict.Kind == value.DefaultDict && dict.Factory != nil:
		made := in.Call(dict.Factory)
		in.SetIndex(dict, key, made)
		return made
	}
	panic(value.KeyError(key))
}

// position returns the place that key means in a sequence. The names are for errors.
func position(key Value, length int, typeName, indexName string) int {
	n, ok := value.AsInt(key)
	if n < 0 {
		n += int64(length)
	}
	if ok && uint64(n) < uint64(length) {
		return int(n)
	}
	switch _, isBig := key.(*big.Int); {
	case ok:
		panic(value.Errorf("IndexError", "%s out of range", indexName))
	case isBig:
		panic(value.Errorf("IndexError", "cannot fit 'int' into an index-sized integer"))
	case typeName == "string":
		panic(value.TypeError("string indices must be integers, not '%s'", value.TypeName(key)))
	}
	panic(value.TypeError("%s indices must be integers or slices, not %s", typeName, value.TypeName(key)))
}

// SetIndex does v[key] = item.
func (in *Interpreter) SetIndex(v, key, item Value) {
	switch v := v.(type) {
	case *value.Dict:
		v.Set(key, item)
		CheckItems(v.Len())
	case *value.List:
		if slice, ok := key.(*slice); ok {
			in.setSlice(v, slice, item)
		} else {
			v.Items[position(key, len(v.Items), "list", "list assignment index")] = item
		}
	default:
		if _, ok := in.special(v, "__setitem__", key, item); !ok {
			panic(value.TypeError("'%s' object does not support item assignment", value.TypeName(v)))
		}
	}
}

func (in *Interpreter) setSlice(list *value.List, slice *slice, iterable Value) {
	if !in.IsIterable(iterable) {
		panic(value.TypeError("can only assign an iterable"))
	}
	items := in.Items(iterable)
	picked := slice.within(len(list.Items))
	if picked.Step == 1 {
		list.Items = slices.Replace(list.Items, int(picked.Start), int(max(picked.Start, picked.Stop)), items...)
		CheckItems(len(list.Items))
		return
	}
	if int64(len(items)) != picked.Len() {
		panic(value.ValueError("attempt to assign sequence of size %d to extended slice of size %d", len(items), picked.Len()))
	}
	for i, item := range items {
		list.Items[picked.At(int64(i))] = item
	}
}

// DeleteIndex does del v[key].
func (in *Interpreter) DeleteIndex(v, key Value) {
	switch v := v.(type) {
	case *value.Dict:
		if _, ok := v.Delete(key); !ok && v.Kind != value.Counter {
			panic(value.KeyError(key))
		}
	case *value.List:
		slice, ok := key.(*slice)
		if !ok {
			i := position(key, len(v.Items), "list", "list assignment index")
			v.Items = slices.Delete(v.Items, i, i+1)
			return
		}
		picked, kept := slice.within(len(v.Items)), v.Items[:0]
		for i, item := range v.Items {
			if picked.position(int64(i)) < 0 {
				kept = append(kept, item)
			}
		}
		v.Items = kept
	default:
		if _, ok := in.special(v, "__delitem__", key); !ok {
			panic(value.TypeError("'%s' object doesn't support item deletion", value.TypeName(v)))
		}
	}
}
