package python

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// Keyword is a name=value argument.
type Keyword struct {
	Name  string
	Value Value
}

// signature says how a call's arguments fill the parameters, which are kept in the order they were written.
type signature struct {
	names []string
	kinds []syntax.ParameterKind
	// positional counts the parameters before any *.
	positional int
	// rest and keywords are the positions of *args and **kwargs, or -1.
	rest, keywords int
}

func newSignature(params []*syntax.Parameter) signature {
	s := signature{rest: -1, keywords: -1}
	for i, param := range params {
		s.names, s.kinds = append(s.names, param.Name.ID), append(s.kinds, param.Kind)
		switch param.Kind {
		case syntax.Ordinary, syntax.PositionalOnly:
			s.positional++
		case syntax.Rest:
			s.rest = i
		case syntax.Keywords:
			s.keywords = i
		}
	}
	return s
}

// fits reports whether so many positional arguments are exactly the parameters.
func (s *signature) fits(count int) bool { return count == s.positional && count == len(s.names) }

// bind fills slots, one for each parameter. A parameter without a default has unbound{} in defaults.
// slots may begin at the same place as args.
func (s *signature) bind(name string, slots, args []Value, keywords []Keyword, defaults []Value) {
	var rest value.Tuple
	if len(args) > s.positional {
		if s.rest < 0 {
			panic(s.tooMany(name, len(args), defaults))
		}
		args, rest = args[:s.positional], slices.Clone(args[s.positional:])
	}
	given := copy(slots, args)
	for i := given; i < len(s.names); i++ {
		slots[i] = unbound{}
	}
	if s.rest >= 0 {
		slots[s.rest] = rest
	}
	if s.keywords >= 0 {
		slots[s.keywords] = value.NewDict()
	}
	for _, keyword := range keywords {
		s.bindKeyword(name, slots, keyword)
	}
	complete := true
	for i := given; i < len(s.names); i++ {
		if isUnbound(slots[i]) {
			slots[i] = defaults[i]
			complete = complete && !isUnbound(defaults[i])
		}
	}
	if !complete {
		panic(s.missing(name, slots))
	}
}

func (s *signature) bindKeyword(name string, slots []Value, keyword Keyword) {
	i := slices.Index(s.names, keyword.Name)
	switch named := i >= 0 && (s.kinds[i] == syntax.Ordinary || s.kinds[i] == syntax.KeywordOnly); {
	case named && isUnbound(slots[i]):
		slots[i] = keyword.Value
	case named:
		panic(value.TypeError("%s() got multiple values for argument '%s'", name, keyword.Name))
	case s.keywords >= 0:
		slot, repeated := slots[s.keywords].(*value.Dict).Slot(keyword.Name)
		if *slot = keyword.Value; repeated {
			panic(value.TypeError("%s() got multiple values for keyword argument '%s'", name, keyword.Name))
		}
	case i >= 0 && s.kinds[i] == syntax.PositionalOnly:
		panic(value.TypeError("%s() got some positional-only arguments passed as keyword arguments: '%s'", name, keyword.Name))
	default:
		panic(value.TypeError("%s() got an unexpected keyword argument '%s'", name, keyword.Name).WithWordedHint(phrase.DidYouMean(keyword.Name, s.names)))
	}
}

func (s *signature) tooMany(name string, given int, defaults []Value) *value.Exception {
	required := 0
	for required < s.positional && isUnbound(defaults[required]) {
		required++
	}
	takes, were := counted(s.positional, "positional argument"), "were"
	if required < s.positional {
		takes = fmt.Sprintf("from %d to %d positional arguments", required, s.positional)
	}
	if given == 1 {
		were = "was"
	}
	return value.TypeError("%s() takes %s but %d %s given", name, takes, given, were)
}

func (s *signature) missing(name string, slots []Value) *value.Exception {
	kind, from, to := "positional", 0, s.positional
	if !slices.ContainsFunc(slots[:to], isUnbound) {
		kind, from, to = "keyword-only", to, len(s.names)
	}
	var names []string
	for i := from; i < to; i++ {
		if isUnbound(slots[i]) {
			names = append(names, "'"+s.names[i]+"'")
		}
	}
	list := strings.Join(names, " and ")
	if last := len(names) - 1; last > 1 {
		list = strings.Join(names[:last], ", ") + ", and " + names[last]
	}
	err := value.TypeError("%s() missing %s: %s", name, counted(len(names), "required "+kind+" argument"), list)
	if record, ok := slots[0].(value.Tuple); ok && len(record) == s.positional && len(names) == s.positional-1 {
		err.Hint = phrase.Say("The whole tuple arrives as one argument. Take one parameter, and use its parts: kv[0], kv[1].")
	}
	return err
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// unbound is in a variable that has no value. nil cannot say so, since it is None.
type unbound struct{}

func isUnbound(v Value) bool {
	_, is := v.(unbound)
	return is
}

// cell is a variable that outlives a call: a global, or a local that an inner function uses.
type cell struct{ value Value }
