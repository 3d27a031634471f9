package stdlib

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/dlclark/regexp2/v2"

	"shufflescope/engine/language/python"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// A search cannot be interrupted, so it has limits of its own.
const (
	searchTimeout     = 2 * time.Second
	maxBacktracking   = 16 << 20
	maxCachedPatterns = 512
)

var (
	patternClass      = python.NewClass("re.Pattern")
	patternErrorClass = python.NewException("re.error", "Exception")
	scannerClass      = python.NewIteratorClass("callable_iterator")
)

var flagNames = []struct {
	flag        int64
	name, short string
}{
	{ignoreCase, "IGNORECASE", "I"}, {multiline, "MULTILINE", "M"}, {dotAll, "DOTALL", "S"},
	{unicodeFlag, "UNICODE", "U"}, {verbose, "VERBOSE", "X"}, {asciiOnly, "ASCII", "A"},
}

// patternUses are both a pattern's methods and the module's functions. The methods that are ranged also take pos and endpos.
var patternUses = []struct {
	name, parameters string
	ranged           bool
	fn               func(*search, call) Value
}{
	{"search", "string", true, func(s *search, _ call) Value { return s.first(anywhere) }},
	{"match", "string", true, func(s *search, _ call) Value { return s.first(atStart) }},
	{"fullmatch", "string", true, func(s *search, _ call) Value { return s.first(wholly) }},
	{"findall", "string", true, (*search).findAll},
	{"finditer", "string", true, (*search).findIter},
	{"split", "string, maxsplit=0", false, (*search).split},
	{"sub", "repl, string, count=0", false, func(s *search, c call) Value { return s.substitute(c)[0] }},
	{"subn", "repl, string, count=0", false, func(s *search, c call) Value { return s.substitute(c) }},
}

func loadRe(_ *interpreter, m *module) {
	for _, f := range flagNames {
		m.Set(f.name, f.flag)
		m.Set(f.short, f.flag)
	}
	m.Set("NOFLAG", int64(0))
	compiled := patternCache{}
	m.Define("compile", "pattern, flags=0", func(c call) Value { return compiled.get(c) })
	m.Define("purge", "", python.ReturningNone(func(call) { clear(compiled) }))
	for _, use := range patternUses {
		m.Define(use.name, "pattern, "+use.parameters+", flags=0", func(c call) Value { return use.fn(newSearch(compiled.get(c), c), c) })
	}
	m.Define("escape", "pattern", func(c call) Value {
		var out strings.Builder
		for _, r := range c.Str(0) {
			if strings.ContainsRune(`()[]{}?*+-|^$\.&~#`+whitespace, r) {
				out.WriteByte('\\')
			}
			out.WriteRune(r)
		}
		return out.String()
	})
	export(m, patternClass, matchClass, patternErrorClass)
	m.Lacks("L", "LOCALE", "DEBUG", "RegexFlag", "Scanner")
	m.Complete = true
}

func init() {
	for _, use := range patternUses {
		parameters := use.parameters
		if use.ranged {
			parameters += ", pos=0, endpos=..."
		}
		python.MethodOf(patternClass, use.name, parameters, func(p *pattern, c call) Value { return use.fn(newSearch(p, c), c) })
	}
	python.PropertyOf(patternClass, "pattern", func(p *pattern) Value { return p.source })
	python.PropertyOf(patternClass, "flags", func(p *pattern) Value { return p.flags })
	python.PropertyOf(patternClass, "groups", func(p *pattern) Value { return int64(len(p.names)) })
	python.PropertyOf(patternClass, "groupindex", func(p *pattern) Value { return p.byName(func(number int) Value { return int64(number) }) })
}

type patternKey struct {
	source string
	flags  int64
}

type patternCache map[patternKey]*pattern

// get returns the pattern for a call whose first argument is one, and whose last is flags.
func (cache patternCache) get(c call) *pattern {
	flags := c.Int(len(c.Args) - 1)
	switch source := c.Args[0].(type) {
	case *pattern:
		if flags != 0 {
			panic(value.ValueError("cannot process flags argument with a compiled pattern"))
		}
		return source
	case string:
		key := patternKey{source, flags}
		if cache[key] == nil {
			if len(cache) >= maxCachedPatterns {
				clear(cache)
			}
			cache[key] = compilePattern(source, flags)
		}
		return cache[key]
	case value.Bytes:
		panic(python.Unsupported("patterns of bytes").WithHint("Decode the bytes, and use a str as the pattern."))
	}
	panic(value.TypeError("first argument must be string or compiled pattern"))
}

// anchoring says where a match may lie.
type anchoring int

const (
	anywhere anchoring = iota
	atStart
	wholly
	// advancing follows an empty match, which must not be found again.
	advancing
)

type pattern struct {
	patternKey
	names      []string
	translated string
	engines    [advancing + 1]*regexp2.Regexp
}

func compilePattern(source string, flags int64) *pattern {
	translated, t := translate(source, flags)
	p := &pattern{patternKey: patternKey{source, t.flags}, names: t.names, translated: translated}
	if p.flags&asciiOnly == 0 {
		p.flags |= unicodeFlag
	}
	p.engine(anywhere)
	return p
}

func (p *pattern) engine(where anchoring) *regexp2.Regexp {
	if p.engines[where] == nil {
		around := [...][2]string{atStart: {`\G`, ""}, wholly: {`\G`, `\z`}, advancing: {"", `(?!\G)`}}[where]
		engine, err := regexp2.Compile(around[0]+p.translated+around[1], regexp2.OptionMaxBacktrackingStackSize(maxBacktracking))
		if err != nil {
			panic(python.Unsupported("the pattern {{.value}}", "value", value.Repr(p.source)))
		}
		engine.MatchTimeout = searchTimeout
		p.engines[where] = engine
	}
	return p.engines[where]
}

// find returns where each group of the first match starts and ends, or nil.
func (p *pattern) find(where anchoring, text []rune, from int) (spans [][2]int) {
	err := p.engine(where).FindRunesMatches(text, from, func(found regexp2.MatchView) bool {
		spans = make([][2]int, len(p.names)+1)
		for number := range spans {
			spans[number] = [2]int{-1, -1}
			if start, length, ok := found.GroupRange(number); ok {
				spans[number] = [2]int{start, start + length}
			}
		}
		return false
	})
	if err != nil {
		limit := phrase.Say("more memory than one search is given")
		if errors.Is(err, regexp2.ErrMatchTimeout) {
			limit = phrase.Say("more than {{.time}}, which is the limit for one search", "time", searchTimeout)
		}
		panic(value.OverLimit("the pattern {{.value}} needs {{.limit}}", "value", value.Repr(p.source), "limit", limit).WithHint("Avoid a repeat inside a repeat, such as (a+)+."))
	}
	return spans
}

// groupNumber takes a group's number or its name.
func (p *pattern) groupNumber(group Value) (int, bool) {
	if name, ok := group.(string); ok && name != "" {
		number := slices.Index(p.names, name) + 1
		return number, number > 0
	}
	number, ok := value.AsInt(group)
	return int(number), ok && 0 <= number && number <= int64(len(p.names))
}

func (p *pattern) byName(of func(number int) Value) *value.Dict {
	dict := value.NewDict()
	for i, name := range p.names {
		if name != "" {
			dict.Set(name, of(i+1))
		}
	}
	return dict
}

func (*pattern) Class() *python.Class { return patternClass }
func (*pattern) TypeName() string     { return "re.Pattern" }
func (p *pattern) Hash() int64        { return value.Hash(p.source) }

func (p *pattern) Equal(other Value) bool {
	q, ok := other.(*pattern)
	return ok && p.patternKey == q.patternKey
}

func (p *pattern) Repr() string {
	text, separator := "re.compile("+value.Repr(p.source), ", "
	for _, f := range flagNames {
		if p.flags&^unicodeFlag&f.flag != 0 {
			text, separator = text+separator+"re."+f.name, "|"
		}
	}
	return text + ")"
}
