package form

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/phrase"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/value"
)

// control is how a field is filled in.
type control string

// The controls. A value is Python text, except in Text and Lines.
const (
	code   control = "code"   // one line; a suggestion replaces it
	list   control = "list"   // items between commas; a suggestion joins them or leaves
	number control = "number" // as Code, with short suggestions
	choice control = "choice" // one of the suggestions
	Text   control = "text"   // a string, without its quotes
	lines  control = "lines"  // several lines, as typed
)

// field asks for one argument.
type field struct {
	Key     string        `json:"key"`
	Label   phrase.Phrase `json:"label"`
	Control control       `json:"control"`
	Value   string        `json:"value"`
	// Placeholder says what an empty field means.
	Placeholder phrase.Phrase `json:"placeholder,omitempty"`
	Suggestions []string      `json:"suggestions,omitempty"`
	// Rare marks a field that most users can do without.
	Rare bool `json:"rare,omitempty"`
}

// Form asks for a node's arguments.
type Form struct {
	Entry  Entry   `json:"entry"`
	Fields []field `json:"fields"`
	// Incoming are the records of the node's inputs.
	Incoming []compose.Sample `json:"incoming"`
	// Hint is a DataFrame join's strategy hint, and absent for any other node.
	Hint *string `json:"hint,omitempty"`
}

// Surroundings are what a form has to go by.
type Surroundings struct {
	Program  *compose.Outline
	Incoming []compose.Sample
	// Files are the names of the workspace's files.
	Files []string
}

// New returns the form for a node that does not exist yet.
func (s Surroundings) New(on operators.Receiver, operator, recipeName string) (Form, error) {
	if recipe := findRecipe(recipeName); recipe != nil {
		return Form{Entry: recipe.entry(), Fields: recipe.blank(s.Program)}, nil
	}
	call, ok := compose.Find(on, operator)
	if !ok {
		return Form{}, phrase.Error("{{.class}} has no operator {{.operator}}", "class", on, "operator", operator)
	}
	form := s.form(on, call)
	for i := range form.Fields {
		if field := &form.Fields[i]; field.Value == "" && field.Placeholder == "" && len(field.Suggestions) > 0 {
			field.Value = field.Suggestions[0]
		}
	}
	return form, nil
}

// Of returns the form of a node, filled in.
func (s Surroundings) Of(n *compose.Node) Form {
	args := s.Program.Args(n)
	for _, recipe := range recipes {
		if values := recipe.recognize(s.Program, n); values != nil {
			return Form{Entry: recipe.entry(), Fields: recipe.fields(values)}
		}
	}
	call := compose.Call{Main: n.Main().Operator}
	for _, link := range n.Editable() {
		call.Links = append(call.Links, link.Operator)
	}
	if len(call.Links) == 0 {
		call.Links = []operators.Operator{call.Main}
	}
	form := s.form(n.On, call)
	for i := range form.Fields {
		form.Fields[i].show(args[form.Fields[i].Key])
	}
	if hint := compose.Hint(n); hint != nil && form.Hint != nil {
		*form.Hint, _ = stringIn(s.Program.Args(hint)["name"])
	}
	return form
}

// show puts a program's argument in the field, changing the control if it cannot hold it.
func (f *field) show(argument string) {
	f.Value, f.Rare = argument, f.Rare && argument == ""
	text, isString := stringIn(argument)
	switch {
	case argument == "":
	case (f.Control == Text || f.Control == lines) && isString:
		f.Value = text
	case f.Control == Text || f.Control == lines:
		f.Control, f.Suggestions = code, quoted(f.Suggestions...)
	case f.Control == choice && !slices.Contains(f.Suggestions, argument):
		f.Suggestions = append(f.Suggestions, argument)
	}
}

func stringIn(python string) (string, bool) {
	parsed, _ := syntax.ParseExpr(python)
	constant, ok := parsed.(*syntax.Constant)
	if !ok {
		return "", false
	}
	text, ok := constant.Value.(string)
	return text, ok
}

func quoted(texts ...string) (literals []string) {
	return value.Mapped(texts, strconv.Quote)
}

func (s Surroundings) form(on operators.Receiver, call compose.Call) Form {
	form := Form{Entry: entryOf(on, call), Incoming: s.Incoming, Fields: []field{}}
	for _, link := range call.Links {
		for _, param := range link.Params {
			if param.Name != compose.Other {
				field := s.field(link, param)
				field.Key = compose.ArgumentKey(call.Main, link, param)
				form.Fields = append(form.Fields, field)
			}
		}
	}
	if on == operators.DataFrame && call.Main.Name == "join" {
		form.Hint = new("")
	}
	return form
}

var labels = map[string]phrase.Phrase{
	"f": "Function", "func": "Function", "op": "Function", "keyfunc": "Key to sort by", "zeroValue": "Start from",
	"seqFunc": "Add a value", "seqOp": "Add a record", "mergeValue": "Add a value", "createCombiner": "Start from the first value",
	"combFunc": "Merge two results", "combOp": "Merge two results", "mergeCombiners": "Merge two results",
	"numPartitions": "Partitions", "numSlices": "Partitions", "minPartitions": "Partitions, at least", "partitionFunc": "Partitioner",
	"num": "How many", "n": "How many", "withReplacement": "With replacement", "preservesPartitioning": "Keys stay as they are",
	"cols": "Columns", "col": "Value", "colName": "Column name", "exprs": "Aggregates", "expr": "SQL expressions",
	"on": "Join on", "how": "Join type", "partitionBy": "Partition by", "sqlQuery": "SQL", "tableName": "Table", "inferSchema": "Infer the types",
}

var partitionCounts = []string{"2", "3", "4", "8"}

func (s Surroundings) field(operator operators.Operator, param operators.Param) field {
	field := field{
		Label: cmp.Or(labels[param.Name], phrase.Phrase(strings.ToUpper(param.Name[:1])+param.Name[1:])), Control: code,
		Placeholder: phrase.Phrase(param.Default), Rare: param.Optional(),
	}
	if param.Default == "None" || param.Stars > 0 {
		field.Placeholder = "none"
	}
	switch name := param.Name; {
	case param.Default == "True" || param.Default == "False" || name == "withReplacement":
		field.Control, field.Suggestions = choice, []string{"False", "True"}
		field.Rare = field.Rare && name != "ascending" && name != "shuffle"
	case strings.HasSuffix(name, "Partitions") || name == "numSlices":
		field.Control, field.Suggestions, field.Rare = number, partitionCounts, false
		if param.Optional() {
			field.Placeholder = "Spark chooses"
		} else if compose.CountOrColumns(operator) {
			field.Placeholder, field.Value = "Spark chooses", partitionCounts[0]
		}
	case name == "num" || name == "n" || name == "buckets":
		field.Control, field.Suggestions = number, []string{"3", "5", "10"}
	case name == "fraction":
		field.offer(number, "0.5", "0.1", "0.01")
	case name == "seed":
		field.offer(number, "7", "42")
	case name == "start":
		field.Label = "Up to (or from, if there is an end)"
		field.offer(number, "12", "100", "1200")
	case operator.Kind == operators.Source && (name == "path" || name == "name"):
		field.Label = "File"
		field.offer(Text, s.filesFor(operator.Name)...)
		if len(s.Files) == 0 {
			field.Placeholder = "add a file under Files first"
		}
	case name == "path":
		field.offer(Text, "out")
	case operator.Receiver == operators.RDD || operator.Receiver == operators.SparkContext || name == "f":
		if suggestions := functionsFor(operator.Name, name, s.sample()); len(suggestions) > 0 {
			field.Suggestions = suggestions
			field.Rare = field.Rare && operator.Name != "partitionBy"
		}
		if name == "partitionFunc" {
			field.Placeholder = "by the key's hash"
		}
	default:
		s.suggestColumns(&field, operator, name)
	}
	return field
}

// offer makes a field one that is shown, and that starts with the first suggestion.
func (f *field) offer(control control, suggestions ...string) {
	f.Control, f.Suggestions, f.Rare, f.Placeholder = control, suggestions, false, ""
}

// filesFor lists the workspace's files of a format, or all of them if none is named so.
func (s Surroundings) filesFor(format string) []string {
	fitting := slices.DeleteFunc(slices.Clone(s.Files), func(name string) bool { return !strings.EqualFold(path.Ext(name), "."+format) })
	if len(fitting) == 0 {
		return s.Files
	}
	return fitting
}

func (s Surroundings) sample() compose.Sample {
	if len(s.Incoming) == 0 {
		return compose.Sample{}
	}
	return s.Incoming[0]
}
