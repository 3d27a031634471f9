// Package form is what the composer asks and offers: the palette of operators,
// a form for each, and suggestions that fit the records coming in.
//
// palette.go lists what can be added, form.go makes an operator's fields,
// functions.go and columns.go suggest their values, sources.go has the forms
// that turn a generator or typed records (typed.go) into Python, and request.go applies a
// form that has been filled in. settings.go lists the config keys on offer.
package form

import (
	"slices"
	"strings"

	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/phrase"
	"shufflescope/engine/session/operators"
)

// Entry is one item of the palette.
type Entry struct {
	// On is the class that it goes on, and Yields the class that it makes, or "".
	On       operators.Receiver `json:"on"`
	Yields   operators.Receiver `json:"yields,omitempty"`
	Operator string             `json:"operator"`
	// Recipe, for a source, names the form that writes its data.
	Recipe  string         `json:"recipe,omitempty"`
	Title   string         `json:"title"`
	Summary phrase.Phrase  `json:"summary"`
	Kind    operators.Kind `json:"kind"`
	// Combines marks an operator with a second input.
	Combines bool  `json:"combines,omitempty"`
	Glyph    glyph `json:"glyph"`
}

// glyph names the small picture of how an operator's partitions depend on its input's.
type glyph string

const (
	straightGlyph glyph = "straight"
	shuffleGlyph  glyph = "shuffle"
	mergeGlyph    glyph = "merge"
	stackGlyph    glyph = "stack"
	pairGlyph     glyph = "pair"
	joinGlyph     glyph = "join"
	gatherGlyph   glyph = "gather"
	spreadGlyph   glyph = "spread"
)

func glyphOf(e Entry) glyph {
	shuffles := e.Kind == operators.Wide || e.Kind == operators.Depends
	switch {
	case e.Kind == operators.Source:
		return spreadGlyph
	case shuffles && e.Combines:
		return joinGlyph
	case shuffles:
		return shuffleGlyph
	case e.Operator == "coalesce":
		return mergeGlyph
	case e.Combines && strings.HasPrefix(e.Operator, "union"):
		return stackGlyph
	case e.Combines:
		return pairGlyph
	case e.Kind == operators.Action:
		return gatherGlyph
	}
	return straightGlyph
}

// first are the operators that people use most, which the palette starts with.
var first = []string{
	"map", "flatMap", "select", "filter", "withColumn", "reduceByKey", "groupByKey", "join", "groupBy", "union", "partitionBy",
	"sortByKey", "orderBy", "mapValues", "distinct", "repartition", "coalesce", "collect", "show", "count", "take",
}

// helpers are the other methods that are worth a place in a graph.
var helpers = []string{"toDF", "rdd", "localCheckpoint", "toDebugString", "getNumPartitions", "createOrReplaceTempView", "explain", "printSchema"}

// aliases are second names of operators that the palette has.
var aliases = []string{"groupby", "melt"}

// Palette lists all that the composer can add: sources first.
func Palette() []Entry {
	var entries []Entry
	add := func(on operators.Receiver, names ...string) {
		for _, name := range names {
			if call, ok := compose.Find(on, name); ok {
				entries = append(entries, entryOf(on, call))
			}
		}
	}
	for _, recipe := range recipes {
		entries = append(entries, recipe.entry())
	}
	add(operators.SparkContext, "textFile", "range")
	add(operators.SparkSession, "csv", "json", "range", "table", "sql")
	for _, on := range []operators.Receiver{operators.RDD, operators.DataFrame} {
		offered := slices.DeleteFunc(operators.Of(on), func(o operators.Operator) bool {
			return o.Kind != operators.Action && !o.Kind.Transforms() && !slices.Contains(helpers, o.Name) && o.Name != "groupBy" || slices.Contains(aliases, o.Name)
		})
		slices.SortStableFunc(offered, func(a, b operators.Operator) int { return rank(a.Name) - rank(b.Name) })
		for _, operator := range offered {
			add(on, operator.Name)
		}
	}
	add(operators.DataFrame, "saveAsTable", "parquet")
	return entries
}

func rank(name string) int {
	if i := slices.Index(first, name); i >= 0 {
		return i
	}
	return len(first)
}

func entryOf(on operators.Receiver, call compose.Call) Entry {
	entry := Entry{
		On: on, Yields: compose.Yields(call.Main), Operator: call.Main.Name, Title: call.Main.Name,
		Summary: call.Main.Summary, Kind: call.Main.Kind, Combines: call.Combines(),
	}
	if last := call.Links[len(call.Links)-1]; last.Receiver == operators.GroupedData {
		entry.Kind = last.Kind
	}
	entry.Glyph = glyphOf(entry)
	return entry
}
