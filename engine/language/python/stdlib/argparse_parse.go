package stdlib

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

// parsing is one pass over a command line.
type parsing struct {
	*parser
	in            *interpreter
	words, extras []string
	values        *value.Dict
	// waiting are the positional arguments that have had no words yet.
	waiting []*argument
	seen    map[*argument]bool
}

func (p *parser) parse(c call) (namespace Value, extras []string) {
	in, made := c.In, c.In.NewInstance(namespaceClass)
	words := in.Items(argOr(c, 0, in.Attr(in.Import("sys"), "argv")))
	if !c.Given(0) {
		words = words[min(1, len(words)):]
	}
	s := &parsing{parser: p, in: in, words: value.Mapped(words, value.Str), values: made.Attributes(), seen: map[*argument]bool{}}
	for _, a := range p.arguments {
		if a.flags == nil {
			s.waiting = append(s.waiting, a)
		}
		if a.action != "help" && !in.Contains(s.values, a.dest) {
			s.values.Set(a.dest, a.initial)
		}
	}
	in.UpdateDict(s.values, p.defaults)
	for len(s.words) > 0 {
		if plain := s.takePlain(len(s.words)); len(plain) > 0 {
			s.positionals(plain)
		} else if word := s.take(1)[0]; word == "--" {
			s.positionals(s.take(len(s.words)))
		} else {
			s.option(word)
		}
	}
	s.positionals(nil)
	s.finish()
	return made, s.extras
}

var plainWord = regexp.MustCompile(`^(?:$|[^-]|-$|-\d*\.?\d+$|[^=]* )`)

func (s *parsing) take(count int) (taken []string) {
	taken, s.words = s.words[:count], s.words[count:]
	return taken
}

// takePlain takes up to limit words that are not options.
func (s *parsing) takePlain(limit int) []string {
	count := 0
	for count < min(limit, len(s.words)) && plainWord.MatchString(s.words[count]) {
		count++
	}
	return s.take(count)
}

// positionals shares a run of words among as many arguments as it can satisfy. The earlier ones are greedy.
func (s *parsing) positionals(words []string) {
	served, spare := 0, len(words)
	for ; served < len(s.waiting) && s.waiting[served].least <= spare; served++ {
		spare -= s.waiting[served].least
	}
	for _, a := range s.waiting[:served] {
		count := min(a.most, a.least+spare)
		if count > 0 || a.nargs == "*" && a.initial == nil {
			s.store(a, words[:count])
		}
		words, spare = words[count:], spare-(count-a.least)
	}
	s.waiting, s.extras = s.waiting[served:], append(s.extras, words...)
}

// find takes a flag, or the start of just one.
func (s *parsing) find(written string) (found *argument) {
	var candidates []string
	for _, a := range s.arguments {
		if slices.Contains(a.flags, written) {
			return a
		}
		for _, flag := range a.flags {
			if strings.HasPrefix(written, "--") && strings.HasPrefix(flag, written) {
				found, candidates = a, append(candidates, flag)
			}
		}
	}
	if len(candidates) > 1 {
		s.fail(s.in, "ambiguous option: %s could match %s", written, strings.Join(candidates, ", "))
	}
	return found
}

func (s *parsing) option(word string) {
	flag, attached, hasValue := strings.Cut(word, "=")
	a := s.find(flag)
	if a == nil && word[1] != '-' { // -n5, or -vv
		if a, attached, hasValue = s.find(word[:2]), word[2:], true; a != nil && a.most == 0 {
			s.words, hasValue = append([]string{"-" + attached}, s.words...), false
		}
	}
	if a == nil {
		s.extras = append(s.extras, word)
		return
	}
	words := []string{attached}
	if !hasValue {
		words = s.takePlain(a.most)
	}
	switch {
	case len(words) > a.most:
		s.reject(a, "ignored explicit argument "+value.Repr(attached))
	case len(words) >= a.least:
		s.store(a, words)
	case a.nargs == nil:
		s.reject(a, "expected one argument")
	case a.nargs == "+":
		s.reject(a, "expected at least one argument")
	default:
		s.reject(a, fmt.Sprintf("expected %d arguments", a.least))
	}
}

func (s *parsing) reject(a *argument, problem string) {
	s.fail(s.in, "argument %s: %s", a.label(), problem)
}

func (s *parsing) converted(a *argument, word string) (v Value) {
	switch err := s.in.Try(func() { v = keyed(s.in, a.convert, word) }); {
	case err == nil:
	case err.Class == argumentErrorClass.Name:
		s.reject(a, err.Message)
	case err.Class == "ValueError" || err.Class == "TypeError":
		s.reject(a, fmt.Sprintf("invalid %s value: %s", s.in.Attr(a.convert, "__name__"), value.Repr(word)))
	default:
		panic(err)
	}
	return v
}

func (s *parsing) store(a *argument, words []string) {
	items := value.Mapped(words, func(word string) Value {
		v := s.converted(a, word)
		if a.choices != nil && !s.in.Contains(a.choices, v) {
			s.reject(a, fmt.Sprintf("invalid choice: %s (choose from %s)", value.Repr(v), strings.Join(value.Mapped(s.in.Items(a.choices), value.Str), ", ")))
		}
		return v
	})
	v := a.constant
	if a.nargs != nil && a.nargs != "?" {
		v = value.NewList(items...)
	} else if len(items) > 0 {
		v = items[0]
	}
	switch earlier, _ := s.values.Get(a.dest); {
	case a.action == "help":
		panic(python.Unsupported("the help text of argparse").WithWordedHint(strings.TrimSpace(s.usageText(s.in))))
	case a.action == "count" && earlier == nil:
		v = int64(1)
	case a.action == "count":
		v = s.in.Binary("+", earlier, int64(1))
	case a.action == "append" && earlier == nil:
		v = value.NewList(v)
	case a.action == "append":
		v = s.in.Binary("+", earlier, value.NewList(v))
	}
	s.seen[a] = true
	s.values.Set(a.dest, v)
}

// finish checks for what is missing, and converts the defaults that are strings.
func (s *parsing) finish() {
	var missing []string
	for _, a := range s.arguments {
		v, _ := s.values.Get(a.dest)
		if text, isText := v.(string); a.required && !s.seen[a] {
			missing = append(missing, a.label())
		} else if isText && !s.seen[a] {
			s.values.Set(a.dest, s.converted(a, text))
		}
	}
	if missing != nil {
		s.fail(s.in, "the following arguments are required: %s", strings.Join(missing, ", "))
	}
}
