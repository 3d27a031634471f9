// Package functions holds SQL's operators and functions. Each is declared once,
// with its PySpark signature, a summary and an example. SQL text, the module
// pyspark.sql.functions and the reference page all read these declarations.
//
//	functions.go  [Function], [Call] and the look-ups
//	typing.go     checking and converting arguments
//
// Every other file declares one family, such as dates.go or aggregates.go.
package functions

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Function is an operator or a function.
type Function struct {
	Name   string
	Params []Param
	// Summary is one sentence. It is empty for what only SQL text can name.
	Summary string
	// Example is a Python expression over the columns of the reference page's DataFrame.
	Example string
	build   builder
}

// Param is one parameter, under PySpark's name.
type Param struct {
	Name string
	// Default is Python source, or "" if the parameter is required.
	Default  string
	Variadic bool
	// Constant means that Python's "x" is the text x here, and not the column x.
	Constant bool
}

// Call is one use of a function.
type Call struct {
	Name        string
	Args        []expr.Expr
	IgnoreNulls bool
	Session     *Session
}

// Session is what a function can know of the run.
type Session struct {
	// Now is the time on the run's own clock.
	Now func() types.Micros
	// Seed draws a seed for a random function that was given none.
	Seed func() int64
}

type builder func(c *Call) expr.Expr

var declared = map[string]*Function{}

// Find returns the function of that name in any letter case, or nil.
func Find(name string) *Function { return declared[strings.ToLower(name)] }

// Names returns every name that SQL text can call, sorted.
func Names() []string { return slices.Sorted(maps.Keys(declared)) }

// Public returns the functions of pyspark.sql.functions, sorted by name.
func Public() []*Function {
	var public []*Function
	for _, name := range Names() {
		if f := declared[name]; f.Summary != "" {
			public = append(public, f)
		}
	}
	return public
}

// declare is called from init functions only. In a signature, a parameter that
// starts with ' is Constant. example is the arguments of an example call.
func declare(signature, summary, example string, build builder) {
	name, list, _ := strings.Cut(strings.TrimSuffix(signature, ")"), "(")
	f := &Function{Name: name, Summary: summary, Example: "F." + name + "(" + example + ")", build: build}
	for text := range strings.SplitSeq(list, ", ") {
		if marked, fallback, _ := strings.Cut(text, "="); marked != "" {
			f.Params = append(f.Params, Param{
				Name: strings.TrimLeft(marked, "*'"), Default: fallback,
				Variadic: strings.Contains(marked, "*"), Constant: strings.Contains(marked, "'"),
			})
		}
	}
	declared[strings.ToLower(name)] = f
}

// operator declares what only SQL text or a Column's method can name.
func operator(signature string, build builder) { declare(signature, "", "", build) }

// synonyms declares other names for a function. A column is named after the one that was called.
func synonyms(name string, others ...string) {
	for _, other := range others {
		f := *Find(name)
		f.Name, f.Example = other, strings.Replace(f.Example, f.Name, other, 1)
		if f.Summary != "" {
			f.Summary = "Another name for " + name + "."
		}
		declared[strings.ToLower(other)] = &f
	}
}

// inSQL declares names for a function that PySpark lacks.
func inSQL(name string, others ...string) {
	synonyms(name, others...)
	for _, other := range others {
		declared[other].Summary = ""
	}
}

// Signature returns the name with its parameters, as Python writes them.
func (f *Function) Signature() string {
	params := make([]string, len(f.Params))
	for i, p := range f.Params {
		if params[i] = p.Name; p.Variadic {
			params[i] = "*" + p.Name
		} else if p.Default != "" {
			params[i] += "=" + p.Default
		}
	}
	return f.Name + "(" + strings.Join(params, ", ") + ")"
}

// Apply checks a call's arguments, converts them as needed and returns the expression.
func (f *Function) Apply(c Call) expr.Expr {
	given, variadic := len(c.Args), false
	c.Name, c.Args = strings.ToLower(f.Name), slices.Clone(c.Args)
	for i, p := range f.Params {
		switch variadic = variadic || p.Variadic; {
		case i < given || p.Variadic || p.Default == "None":
		case p.Default == "":
			panic(f.wrongCount(given))
		default:
			c.Args = append(c.Args, constantFromPython(p.Default))
		}
	}
	if given > len(f.Params) && !variadic {
		panic(f.wrongCount(given))
	}
	return f.build(&c)
}

func (f *Function) wrongCount(given int) *value.Exception {
	return ast.Invalid("WRONG_NUM_ARGS", "`%s` cannot take %d arguments.", f.Name, given).WithHint("It is called as %s.", f.Signature())
}

// Build applies a function that needs no Session.
func Build(name string, args ...expr.Expr) expr.Expr { return Find(name).Apply(Call{Args: args}) }

func constantFromPython(source string) expr.Expr {
	if n, err := strconv.ParseInt(source, 10, 32); err == nil {
		return integer(int(n))
	}
	if text, err := strconv.Unquote(source); err == nil {
		return textLiteral(text)
	}
	return expr.Bool(source == "True")
}

func integer(n int) expr.Expr        { return expr.NewLiteral(int64(n), types.Integer) }
func textLiteral(s string) expr.Expr { return expr.NewLiteral(s, types.String) }

// failure is an error that a function raises for a row.
func failure(class, condition, format string, args ...any) *value.Exception {
	return value.Errorf(class, "[%s] %s", condition, fmt.Sprintf(format, args...))
}

// maxLength bounds the text or the array that one call can make.
const maxLength = 50_000_000

func checkLength(name string, count, each int) {
	if each > 0 && count > maxLength/each {
		panic(value.OverLimit("%s would make a value of more than %d items, which is the limit", name, maxLength))
	}
}
