package binding

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/language/python/syntax"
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
				Facts: operators.Facts{Setup: functions.ExampleSetup, Shown: operators.Selected},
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
	in := newDriver(context.Background(), session.New(context.Background(), config, driver.Language{}), 100).In
	defer in.Close()
	for _, name := range slices.Sorted(maps.Keys(in.Modules)) {
		members := slices.DeleteFunc(in.Import(name).Names(), func(member string) bool { return strings.HasPrefix(member, "_") })
		if len(members) > 0 {
			modules = append(modules, Module{name, members})
		}
	}
	return modules
}

var exampleFiles = map[string]string{
	"words.txt":   "to be or\nnot to be\n",
	"people.csv":  "name,age\nAda,36\nBo,25\n",
	"people.json": `{"name": "Ada", "age": 36}` + "\n" + `{"name": "Bo", "age": 25}` + "\n",
}

// Example returns a workspace that runs an operator's example and shows its result.
func Example(operator operators.Operator) workspace.Workspace {
	setup := operator.Setup
	if setup == operators.RDDSetup {
		setup = linesFor(operator.Example, setup)
	}
	program := "# " + operator.Summary.With() + "\n" + setup + fmt.Sprintf(operator.Shown, operator.Example) + "\n"
	w := workspace.Workspace{Name: operator.Name + ".py", Runtime: workspace.Core, Program: program}
	if operator.Reads != "" {
		w.Files = []workspace.File{{Name: operator.Reads, Data: []byte(exampleFiles[operator.Reads])}}
	}
	return w
}

// linesFor keeps the assignments that an example reads, since any other RDD would clutter its picture.
func linesFor(example, assignments string) (kept string) {
	parsed, _ := syntax.ParseExpr(example)
	for line := range strings.Lines(assignments) {
		if name, _, _ := strings.Cut(line, " "); syntax.Mentions(parsed, name) {
			kept += line
		}
	}
	return kept
}
