package binding

import (
	"context"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/phrase"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// Receivers are the classes and modules that have operators, in the order of learning them.
var Receivers = []operators.Receiver{
	operators.SparkContext, operators.RDD, operators.SparkSession, operators.DataFrameReader, operators.DataFrame,
	operators.GroupedData, operators.DataFrameWriter, operators.Column, operators.Functions,
	operators.RuntimeConfig, operators.Catalog, operators.UDFRegistration,
}

// Operators is [operators.Of], and also knows the SQL functions, which package functions declares.
func Operators(receiver operators.Receiver) []operators.Operator {
	declared := operators.Of(receiver)
	if receiver != operators.Functions {
		return declared
	}
	for _, f := range functions.Public() {
		if _, taken := operators.Find(receiver, f.Name); !taken {
			declared = append(declared, operators.Operator{
				Receiver: receiver, Name: f.Name, Signature: f.Signature(), Kind: operators.Helper, Summary: phrase.Phrase(f.Summary()), Example: f.Example,
			})
		}
	}
	slices.SortFunc(declared, func(a, b operators.Operator) int { return strings.Compare(a.Name, b.Name) })
	return declared
}

// Module is a module that a program can import.
type Module struct {
	Name    string
	Members []string
}

// Modules lists the modules by name, as the interpreter itself has them.
func Modules() (modules []Module) {
	config := session.Config{Workspace: workspace.Workspace{Runtime: workspace.Core}, Sink: func(trace.Event) {}}
	in := NewDriver(context.Background(), config, 100).In
	defer in.Close()
	for _, name := range slices.Sorted(maps.Keys(in.Modules)) {
		members := slices.DeleteFunc(in.Import(name).Names(), func(member string) bool { return strings.HasPrefix(member, "_") })
		modules = append(modules, Module{name, members})
	}
	return modules
}

var exampleFiles = []workspace.File{
	{Name: "words.txt", Data: []byte("to be or\nnot to be\n")},
	{Name: "people.csv", Data: []byte("name,age\nAda,36\nBo,25\n")},
	{Name: "people.json", Data: []byte(`{"name": "Ada", "age": 36}` + "\n" + `{"name": "Bo", "age": 25}` + "\n")},
}

// Example returns a workspace that runs an operator's example and shows its result.
func Example(operator operators.Operator) workspace.Workspace {
	setup, last := operators.FrameSetup, "print("+operator.Example+")"
	switch yields := compose.Yields(operator); {
	case operator.Receiver == operators.Functions && strings.HasPrefix(operator.Example, "people."):
		last = operator.Example + ".show()"
	case operator.Receiver == operators.Functions || operator.Receiver == operators.Column:
		if _, ours := operators.Find(operator.Receiver, operator.Name); !ours {
			setup = functions.ExampleSetup
		}
		last = "people.select(" + operator.Example + ").show()"
		if sorting.MatchString(operator.Name) {
			last = "people.orderBy(" + operator.Example + ").show()"
		}
	case yields == operators.DataFrame:
		last = operator.Example + ".show()"
	case yields == operators.RDD:
		last = "print(" + operator.Example + ".collect())"
	}
	if operator.Receiver == operators.RDD || operator.Receiver == operators.SparkContext {
		setup = ""
		for line := range strings.Lines(operators.ExampleSetup) {
			if name, _, _ := strings.Cut(line, " "); strings.Contains(operator.Example, name) {
				setup += line
			}
		}
	}
	if strings.Contains(last, "people.parquet") {
		setup += `people.write.parquet("people.parquet")` + "\n"
	}
	w := workspace.Workspace{Name: operator.Name + ".py", Runtime: workspace.Core, Program: "# " + operator.Summary.String() + "\n" + setup + last + "\n"}
	if operator.Receiver == operators.RDD && slices.Contains(onlyInPySpark, operator.Name) {
		w.Runtime = workspace.PySpark
	}
	for _, file := range exampleFiles {
		if strings.Contains(last, file.Name) || strings.Contains(last, "*"+path.Ext(file.Name)) {
			w.Files = append(w.Files, file)
		}
	}
	return w
}

var onlyInPySpark = []string{"takeSample", "randomSplit", "sampleByKey"}

var sorting = regexp.MustCompile(`^(asc|desc)(_|$)`)
