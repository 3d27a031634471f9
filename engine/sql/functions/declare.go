package functions

import (
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/expr"
)

// declare is called from init functions only. In a signature, a parameter that
// starts with ' is Constant. example is the arguments of an example call.
func declare(signature string, summary phrase.Phrase, example string, build builder) *Function {
	return newFunction(signature, summary, example, build).register("")
}

func declareAggregate(signature string, summary phrase.Phrase, example string, build builder) {
	declare(signature, summary, example, build).IsAggregate = true
}

// pythonOnly ends a Key that SQL text cannot spell.
const pythonOnly = " in python"

// inPython declares a function that SQL lacks, or in which it takes other arguments.
func inPython(signature string, summary phrase.Phrase, example string, build builder) *Function {
	return newFunction(signature, summary, example, build).register(pythonOnly)
}

const anotherName phrase.Phrase = "Another name for {{.subject}}."

// pythonName declares another name that PySpark has for a function. A column is named after the original.
func pythonName(name, other string) {
	f := Find(name).renamed(other).register(pythonOnly)
	f.summary, f.subject = anotherName, Find(name).Name
	f.build = func(c *Call) expr.Expr { return Find(name).Apply(*c) }
}

func (f *Function) register(suffix string) *Function {
	f.Key = strings.ToLower(f.Name) + suffix
	declared[f.Key] = f
	return f
}

func (f Function) renamed(name string) *Function {
	f.Name, f.Example = name, strings.Replace(f.Example, "F."+f.Name, "F."+name, 1)
	return &f
}

func newFunction(signature string, summary phrase.Phrase, example string, build builder) *Function {
	name, list, _ := strings.Cut(strings.TrimSuffix(signature, ")"), "(")
	f := &Function{Name: name, summary: summary, Example: "F." + name + "(" + example + ")", build: build}
	for text := range strings.SplitSeq(list, ", ") {
		if marked, fallback, _ := strings.Cut(text, "="); marked != "" {
			f.Params = append(f.Params, Param{
				Name: strings.TrimLeft(marked, "*'"), Default: fallback,
				Variadic: strings.Contains(marked, "*"), Constant: strings.Contains(marked, "'"),
			})
		}
	}
	return f
}

// operator declares what only SQL text or a Column's method can name.
func operator(signature string, build builder) { declare(signature, "", "", build) }

// synonyms declares other names for a function. A column is named after the one that was called.
func synonyms(name string, others ...string) {
	for _, other := range others {
		if f := Find(name).renamed(other).register(""); f.summary != "" {
			f.summary, f.subject = anotherName, name
		}
	}
}

// naming gives a function's parameter the name that it has in PySpark, where that differs between synonyms.
func naming(position int, param string, names ...string) {
	for _, name := range names {
		f := Find(name)
		f.Params = slices.Clone(f.Params)
		f.Params[position].Name = param
	}
}

// inSQL declares names for a function that PySpark lacks.
func inSQL(name string, others ...string) {
	synonyms(name, others...)
	for _, other := range others {
		declared[other].summary = ""
	}
}
