// Package functions holds SQL's operators and functions. Each is declared once,
// with its PySpark signature, a summary and an example. SQL text, the module
// pyspark.sql.functions and the reference page all read these declarations.
//
//	functions.go  [Function], [Call] and the look-ups
//	declare.go    how a family declares its functions
//	typing.go     checking and converting arguments
//	coercion.go   the type in which different types meet
//	settings.go   how a call follows ANSI mode and the session's zone
//
// Every other file declares one family, such as dates.go or aggregates.go.
package functions

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Function is an operator or a function.
type Function struct {
	Name string
	// Key is what Find knows it by. That is its name, unless SQL text means something else by that.
	Key         string
	Params      []Param
	IsAggregate bool
	// Summary is one sentence. It is empty for what only SQL text can name.
	summary phrase.Phrase
	// subject fills the summary's gap, for a family of functions that share their summary.
	subject any
	// Example is a Python expression that people.select takes, after [ExampleSetup].
	Example string
	build   builder
}

// ExampleSetup is the program that every example may assume has run.
const ExampleSetup = `from datetime import date, datetime

from pyspark.sql import Window
from pyspark.sql import functions as F

people = spark.createDataFrame(
    [
        ("Ada Lovelace", 36, 1.65, date(1988, 12, 10), datetime(2024, 2, 29, 13, 5, 9), ["math", "poetry"], [3, 1, 3], {"cats": 2}),
        ("bo", 25, 1.8, date(1999, 1, 31), datetime(2023, 12, 31, 0, 30), [], [7, None], {"cats": 0, "dogs": 1}),
        ("Chloé", None, 1.725, None, None, None, [], None),
    ],
    "name string, age int, height double, born date, seen timestamp, tags array<string>, scores array<int>, pets map<string,int>",
).coalesce(1)
window = Window.orderBy("height")
`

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
	WithinGroup []*expr.SortOrder
	IgnoreNulls bool
	Session     *Session
	// Rules are Spark's defaults if unset.
	Rules    *expr.Semantics
	function *Function
	// forgives means that a bad value gives NULL or wraps round. ANSI mode decides, except in the try_ functions.
	forgives bool
	// variant and zoneUsed note the settings that the call has gone by.
	variant  string
	zoneUsed *time.Location
}

// Session is what a function can know of the run.
type Session struct {
	// Now is the time on the run's own clock.
	Now func() types.Micros
	// Seed draws a seed for a random function that was given none.
	Seed func() int64
	// InputFile is the file that the running task is reading, if any.
	InputFile string
	// Catalog and Database are where names are looked for.
	Catalog  string
	Database *string
}

type builder func(c *Call) expr.Expr

var declared = map[string]*Function{}

// Find returns the function of that name in any letter case, or nil.
func Find(name string) *Function { return declared[strings.ToLower(name)] }

// Names returns every name that SQL text can call, sorted.
func Names() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(declared)), func(key string) bool { return strings.Contains(key, " ") })
}

// Unknown returns the error for a name that Find does not know.
func Unknown(name string) *value.Exception {
	if lacks(strings.ToLower(name)) {
		return value.Unsupported("Shufflescope does not support the function {{.name}}", "name", name).WithHint("The reference page lists the functions that it has.")
	}
	return ast.Invalid("UNRESOLVED_ROUTINE", "There is no function `%s`.", name).WithWordedHint(cmp.Or(phrase.DidYouMean(name, Names()), phrase.Say("Register a UDF with spark.udf.register.")))
}

// Public returns the functions of pyspark.sql.functions, sorted by name.
func Public() []*Function {
	sorted := value.Mapped(slices.Sorted(maps.Keys(declared)), Find)
	return value.Kept(sorted, func(f *Function) bool { return f.summary != "" })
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
	c.Name, c.Args, c.function = strings.ToLower(f.Name), slices.Clone(c.Args), f
	c.Rules = cmp.Or(c.Rules, expr.DefaultSemantics)
	c.forgives = c.Rules.Lenient
	for i, p := range f.Params {
		switch variadic = variadic || p.Variadic; {
		case i < given || p.Variadic || p.Default == "None":
		case p.Default == "":
			panic(f.wrongCount(given))
		default:
			c.Args = append(c.Args, p.Fallback())
		}
	}
	if given > len(f.Params) && !variadic {
		panic(f.wrongCount(given))
	}
	if len(c.WithinGroup) > 0 && !slices.Contains(takingOrder, c.Name) {
		panic(ast.Invalid("INVALID_SQL_SYNTAX.FUNCTION_WITH_UNSUPPORTED_SYNTAX", "`%s` takes no WITHIN GROUP here. These do: %s.", c.Name, strings.Join(takingOrder, ", ")))
	}
	return f.build(&c)
}

func (f *Function) wrongCount(given int) *value.Exception {
	return ast.Invalid("WRONG_NUM_ARGS", "`%s` cannot take %d arguments.", f.Name, given).WithHint("It is called as {{.signature}}.", "signature", f.Signature())
}

// Build applies a function that needs no Session, under the default settings.
func Build(name string, args ...expr.Expr) expr.Expr {
	return BuildUnder(expr.DefaultSemantics, name, args...)
}

// BuildUnder is Build under other settings.
func BuildUnder(rules *expr.Semantics, name string, args ...expr.Expr) expr.Expr {
	return Find(name).Apply(Call{Args: args, Rules: rules})
}

// build applies another function, in terms of which this one is defined.
func (c *Call) build(name string, args ...expr.Expr) expr.Expr {
	return Find(name).Apply(Call{Args: args, Session: c.Session, Rules: c.Rules})
}

// Fallback returns the Default, which must be a constant other than None.
func (p Param) Fallback() *expr.Literal {
	if n, err := strconv.ParseInt(p.Default, 10, 32); err == nil {
		return expr.NewLiteral(n, types.Integer)
	}
	if text, err := strconv.Unquote(p.Default); err == nil {
		return expr.NewLiteral(text, types.String)
	}
	return expr.Bool(p.Default == "True")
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
		panic(value.OverLimit("{{.name}} would make a value of more than {{.maxLength}} items, which is the limit", "name", name, "maxLength", maxLength))
	}
}

// Summary says what the function does.
func (f *Function) Summary() string { return f.summary.With("subject", f.subject) }
