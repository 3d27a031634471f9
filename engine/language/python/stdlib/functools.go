package stdlib

import (
	"math"
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

var (
	partialClass        = python.NewClass("functools.partial")
	keyWrapperClass     = python.NewClass("functools.KeyWrapper")
	cachedClass         = python.NewClass("functools._lru_cache_wrapper")
	cachedPropertyClass = python.NewClass("functools.cached_property")
	cacheInfo           = builtinRecord("functools.CacheInfo", "CacheInfo", "hits misses maxsize currsize")
)

func loadFunctools(_ *interpreter, m *module) {
	m.Define("reduce", "function, iterable, initial=..., /", reduce)
	m.Define("cmp_to_key", "mycmp", func(c call) Value {
		return c.In.Call2(partialClass, keyWrapperClass, c.Args[0])
	})
	m.Define("cache", "user_function, /", func(c call) Value { return newCached(c.Args[0], nil, false) })
	m.Define("lru_cache", "maxsize=128, typed=False", func(c call) Value {
		if c.In.Callable(c.Args[0]) {
			return newCached(c.Args[0], int64(128), false)
		}
		return decorator(func(fn Value) Value { return newCached(fn, c.Args[0], c.Bool(1)) })
	})
	m.Define("update_wrapper", "wrapper, wrapped", func(c call) Value { return disguise(c.In, c.Args[0], c.Args[1]) })
	m.Define("wraps", "wrapped", func(c call) Value {
		return decorator(func(wrapper Value) Value { return disguise(c.In, wrapper, c.Args[0]) })
	})
	m.Define("total_ordering", "cls", totalOrdering)
	export(m, partialClass, cachedPropertyClass)
	m.Lacks("partialmethod", "singledispatch", "singledispatchmethod")
	m.Complete = true
}

func decorator(decorate func(Value) Value) Value {
	return python.NewBuiltin("decorator", "target", func(c call) Value { return decorate(c.Args[0]) })
}

func reduce(c call) Value {
	total, started := c.Args[2], !c.Omitted(2)
	if !c.In.IsIterable(c.Args[1]) {
		panic(value.TypeError("reduce() arg 2 must support iteration"))
	}
	for item := range c.In.Iterate(c.Args[1]) {
		if started {
			item = c.In.Call2(c.Args[0], total, item)
		}
		total, started = item, true
	}
	if !started {
		panic(value.TypeError("reduce() of empty iterable with no initial value"))
	}
	return total
}

// disguise gives a wrapper the name and the docstring of what it wraps.
func disguise(in *interpreter, wrapper, wrapped Value) Value {
	for _, name := range []string{"__name__", "__qualname__", "__doc__"} {
		if v, ok := in.LookupAttr(wrapped, name); ok {
			in.SetAttr(wrapper, name, v)
		}
	}
	in.SetAttr(wrapper, "__wrapped__", wrapped)
	return wrapper
}

// orderings are the methods behind <, <=, > and >=.
var orderings = []struct{ method, symbol string }{{"__lt__", "<"}, {"__le__", "<="}, {"__gt__", ">"}, {"__ge__", ">="}}

func totalOrdering(c call) Value {
	class := as[*python.Class](c.Args[0], "type")
	has := func(ordering struct{ method, symbol string }) bool {
		_, ok := c.In.LookupAttr(class, ordering.method)
		return ok
	}
	at := slices.IndexFunc(orderings, has)
	if at < 0 {
		panic(value.ValueError("must define at least one ordering operation: < > <= >="))
	}
	root := orderings[at]
	for _, wanted := range slices.DeleteFunc(slices.Clone(orderings), has) {
		class.Method(wanted.method, "other", func(c call) Value {
			known := c.In.CallMethod(c.Self, root.method, c.Args[0])
			if known == python.NotImplemented {
				return known
			} else if value.Equal(c.Self, c.Args[0]) {
				return len(wanted.symbol) == 2
			}
			return c.In.Truth(known) == (root.symbol[0] == wanted.symbol[0])
		})
	}
	return class
}

type partial struct {
	function Value
	args     value.Tuple
	keywords *value.Dict
	visit    visit
}

func (*partial) Class() *python.Class { return partialClass }
func (*partial) TypeName() string     { return "functools.partial" }

func (p *partial) Repr() string {
	defer p.visit.enter(p)()
	return callText("functools.partial", append([]Value{p.function}, p.args...), keywordsOf(p.keywords)...)
}

func (p *partial) CopyWith(c *value.Copier) Value {
	return &partial{function: c.Copy(p.function), args: c.Copy(p.args).(value.Tuple), keywords: c.Copy(p.keywords).(*value.Dict)}
}

func (p *partial) call(c call) Value {
	keywords := p.keywords
	if c.Args[1].(*value.Dict).Len() > 0 {
		keywords = keywords.Clone()
		c.In.UpdateDict(keywords, c.Args[1])
	}
	return c.In.CallWith(p.function, slices.Concat(p.args, c.Rest(0)), keywordsOf(keywords))
}

// keyWrapper is what a key that cmp_to_key made returns.
type keyWrapper struct {
	in            *interpreter
	compare, item Value
}

func (*keyWrapper) Class() *python.Class { return keyWrapperClass }
func (*keyWrapper) TypeName() string     { return "functools.KeyWrapper" }

func (k *keyWrapper) Compare(other Value) (int, bool) {
	if l, ok := other.(*keyWrapper); ok {
		return value.Compare(k.in.Call2(k.compare, k.item, l.item), int64(0)), true
	}
	return 0, false
}

func (k *keyWrapper) Equal(other Value) bool {
	order, ok := k.Compare(other)
	return ok && order == 0
}

// cached is a function under lru_cache. Its results are in the order in which they were last used.
type cached struct {
	function, maxsize Value
	typed             bool
	results           *value.Dict
	hits, misses      int64
}

func newCached(function, maxsize Value, typed bool) *cached {
	if maxsize != nil {
		maxsize = max(python.ToInt(maxsize), 0)
	}
	return &cached{function: function, maxsize: maxsize, typed: typed, results: value.NewDict()}
}

func (*cached) Class() *python.Class { return cachedClass }
func (*cached) TypeName() string     { return "functools._lru_cache_wrapper" }

// CopyWith gives a task a cache of its own.
func (f *cached) CopyWith(c *value.Copier) Value {
	if clone, ok := c.Recall(f); ok {
		return clone
	}
	clone := newCached(nil, f.maxsize, f.typed)
	c.Remember(f, clone)
	clone.function = c.Copy(f.function)
	return clone
}

func (f *cached) key(args value.Tuple, keywords []python.Keyword) Value {
	key := slices.Clone(args)
	for _, keyword := range keywords {
		key = append(key, cachedClass, keyword.Name, keyword.Value)
	}
	if f.typed {
		return append(key, value.Mapped(key, func(v Value) Value { return python.ClassOf(v) })...)
	} else if len(key) == 1 && (value.TypeName(key[0]) == "int" || value.TypeName(key[0]) == "str") {
		return key[0]
	}
	return key
}

func (f *cached) call(c call) Value {
	key, limit := f.key(c.Rest(0), c.Keywords(1)), int64(math.MaxInt64)
	if f.maxsize != nil {
		limit = f.maxsize.(int64)
	}
	result, known := f.results.Delete(key)
	if known {
		f.hits++
	} else {
		f.misses++
		result = c.In.CallWith(f.function, c.Rest(0), c.Keywords(1))
	}
	if c.In.SetIndex(f.results, key, result); int64(f.results.Len()) > limit {
		oldest, _, _ := f.results.Next(0)
		f.results.Delete(oldest)
	}
	return result
}

type cachedProperty struct{ compute Value }

func (*cachedProperty) Class() *python.Class { return cachedPropertyClass }

func init() {
	partialClass.Constructor("func, /, *args, **keywords", func(c call) Value {
		if !c.In.Callable(c.Args[0]) {
			panic(value.TypeError("the first argument must be callable"))
		}
		return &partial{function: c.Args[0], args: c.Rest(1), keywords: c.Args[2].(*value.Dict)}
	})
	python.MethodOf(partialClass, "__call__", "*args, **keywords", (*partial).call)
	python.PropertyOf(partialClass, "func", func(p *partial) Value { return p.function })
	python.PropertyOf(partialClass, "args", func(p *partial) Value { return p.args })
	python.PropertyOf(partialClass, "keywords", func(p *partial) Value { return p.keywords })

	keyWrapperClass.Constructor("mycmp, obj", func(c call) Value { return &keyWrapper{c.In, c.Args[0], c.Args[1]} })

	python.MethodOf(cachedClass, "__call__", "*args, **keywords", (*cached).call)
	python.MethodOf(cachedClass, "__get__", "instance, owner, /", func(f *cached, c call) Value { return c.In.Call2(partialClass, f, c.Args[0]) })
	python.MethodOf(cachedClass, "__getattr__", "name, /", func(f *cached, c call) Value { return c.In.Attr(f.function, c.Str(0)) })
	python.PropertyOf(cachedClass, "__wrapped__", func(f *cached) Value { return f.function })
	python.ProcedureOf(cachedClass, "cache_clear", "", func(f *cached, _ call) { *f = *newCached(f.function, f.maxsize, f.typed) })
	python.GetterOf(cachedClass, "cache_info", func(f *cached) Value {
		return cacheInfo.holding(value.Tuple{f.hits, f.misses, f.maxsize, int64(f.results.Len())})
	})

	cachedPropertyClass.Constructor("func", func(c call) Value { return &cachedProperty{c.Args[0]} })
	python.MethodOf(cachedPropertyClass, "__get__", "instance, owner, /", func(p *cachedProperty, c call) Value {
		result := c.In.Call1(p.compute, c.Args[0])
		c.In.SetIndex(c.In.Attr(c.Args[0], "__dict__"), c.In.Attr(p.compute, "__name__"), result)
		return result
	})
}
