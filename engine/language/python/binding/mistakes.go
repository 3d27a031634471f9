package binding

import (
	"slices"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
)

// failureOf is what the user is told of the exception that ended a part of the program. Some first
// mistakes fail far from their cause, so the hint for those comes from the statement's text.
func failureOf(d *driver.Driver, part syntax.Span, err *python.Error) *trace.Failure {
	failure := driver.Failure(err)
	file, unreadable := syntax.ParsePart(d.Workspace.Program, part, d.In.Nesting, true)
	if unreadable != nil || failure.Kind != trace.ProgramError {
		return failure
	}
	var statement syntax.Node = &syntax.File{}
	for _, s := range syntax.All[syntax.Stmt](file) {
		if s.Extent().From <= failure.Span.From && failure.Span.From < s.Extent().To {
			statement = s
		}
	}
	syntax.Walk(statement, func(node syntax.Node) bool {
		if name := namesake(node, failure); name != "" && !d.In.Defines(name) {
			failure.Hint = phrase.Say("This {{.name}} is Python's own, which knows no columns. Write F.{{.name}}, after the line: from pyspark.sql import functions as F", "name", name)
		}
		if lacksArgument(node, failure, d.Workspace.Program) {
			failure.Hint = phrase.Say(`The program was given {{count .n "argument"}}. Type its arguments in the Arguments field, or after the program's name on the command line.`, "n", len(d.Workspace.Args))
		}
		_, isStatement := node.(syntax.Stmt)
		return node == statement || !isStatement
	})
	return failure
}

// namesakes are the built-ins that pyspark.sql.functions has too.
var namesakes = []string{"sum", "min", "max", "round", "abs", "pow"}

// namesake returns the built-in that a node calls on a column or a column's name, or "".
// min("age") even succeeds, with the letter a.
func namesake(node syntax.Node, failure *trace.Failure) string {
	call, ok := node.(*syntax.Call)
	if !ok || len(call.Args) == 0 {
		return ""
	}
	name, ok := call.Func.(*syntax.Name)
	if !ok || !slices.Contains(namesakes, name.ID) {
		return ""
	}
	if constant, ok := call.Args[0].Value.(*syntax.Constant); ok {
		if _, isText := constant.Value.(string); isText && (len(call.Args) == 1 || name.ID != "min" && name.ID != "max") {
			return name.ID
		}
	}
	if failure.Span.To == call.To && strings.Contains(strings.ToLower(failure.Message), "column") {
		return name.ID
	}
	return ""
}

// lacksArgument reports whether a node has failed to index or unpack sys.argv.
func lacksArgument(node syntax.Node, failure *trace.Failure, program string) bool {
	isArgv := func(e syntax.Expr) bool {
		text, _, _ := strings.Cut(e.Extent().Text(program), "[")
		return text == "sys.argv" || text == "argv"
	}
	switch node := node.(type) {
	case *syntax.Subscript:
		return failure.Type == "IndexError" && failure.Span.To == node.To && isArgv(node.Value)
	case *syntax.Assign:
		return failure.Type == "ValueError" && node.Value != nil && isArgv(node.Value)
	}
	return false
}
