// Package operators declares each method and function of the Spark API once:
// its parameters as PySpark names them, a one-line explanation and an example.
// The interpreter's bindings, the composer's palette and forms, the editor's
// completion and the reference page all read these declarations.
//
// operators.go has the types and the look-ups. Every other file declares the
// operators of one [Receiver], or of a few that belong together.
package operators

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// Receiver is the class or module that an operator belongs to.
type Receiver string

// The receivers.
const (
	SparkContext    Receiver = "SparkContext"
	RDD             Receiver = "RDD"
	SparkSession    Receiver = "SparkSession"
	DataFrame       Receiver = "DataFrame"
	GroupedData     Receiver = "GroupedData"
	Column          Receiver = "Column"
	DataFrameReader Receiver = "DataFrameReader"
	DataFrameWriter Receiver = "DataFrameWriter"
	RuntimeConfig   Receiver = "RuntimeConfig"
	Catalog         Receiver = "Catalog"
	UDFRegistration Receiver = "UDFRegistration"
	// Dataset has what only a typed DataFrame can do.
	Dataset                Receiver = "Dataset"
	KeyValueGroupedDataset Receiver = "KeyValueGroupedDataset"
	// Functions is the module pyspark.sql.functions.
	Functions Receiver = "functions"
)

// Kind says what an operator does to the lineage.
type Kind string

// The kinds. Narrow, Wide and Depends are the transformations.
const (
	Source  Kind = "source"  // makes an RDD or a DataFrame from nothing
	Narrow  Kind = "narrow"  // never shuffles
	Wide    Kind = "wide"    // shuffles
	Depends Kind = "depends" // shuffles unless its input is already partitioned as it needs
	Marker  Kind = "marker"  // returns its receiver, marked: cache, persist
	Action  Kind = "action"  // starts a job
	Helper  Kind = "helper"  // anything else
)

// Transforms reports whether k makes a new RDD or DataFrame from its receiver.
func (k Kind) Transforms() bool { return k == Narrow || k == Wide || k == Depends }

// Operator is one method, property or function.
type Operator struct {
	Receiver Receiver `json:"receiver"`
	Name     string   `json:"name"`
	// Signature is the name with its parameter list, or the name alone for a property.
	Signature string  `json:"signature"`
	Params    []Param `json:"params,omitempty"`
	Kind      Kind    `json:"kind"`
	// Gives is RDD or DataFrame if the operator makes one, and else empty.
	Gives Receiver `json:"-"`
	// Summary is one sentence.
	Summary phrase.Phrase `json:"summary"`
	// Example is one expression. It may use the names that its Setup defines.
	Example string `json:"example"`
	Facts   `json:"-"`
}

// Facts are what a declaration states where an operator is unlike its neighbours.
type Facts struct {
	// Shown is the statement that shows a call's result, with %s for the call.
	Shown string
	// Setup is the program that the example assumes has run, and Reads the file that it needs.
	Setup, Reads string
	// Takes lists all of PySpark's parameters in order, where the signature shows only the usual ones.
	Takes string
	// Inert marks a method of RDDs that makes no RDD and starts no job of its own, so the trace need not hear of it.
	Inert bool
	// Plans marks a helper of DataFrames that gives no one RDD or DataFrame, but may plan or run something.
	Plans bool
	// Groups and LookedUp are passed on to [trace.CallStarted].
	Groups   bool
	LookedUp []int
}

// The ways to show a result that are not the usual one for what the operator gives.
const (
	// Bare is for a call that returns nothing.
	Bare    = "%s"
	asTable = "%s.show()"
	// Selected is for a column.
	Selected = "people.select(%s).show()"
	sortedBy = "people.orderBy(%s).show()"
)

// Param is one parameter.
type Param struct {
	Name string `json:"name"`
	// Default is Python source, or "" if the parameter is required.
	Default string `json:"default,omitempty"`
	// Stars is 1 for *args and 2 for **kwargs.
	Stars int `json:"stars,omitempty"`
}

// Optional reports whether a call may leave p out.
func (p Param) Optional() bool { return p.Default != "" || p.Stars > 0 }

// IsProperty reports whether o is read without a call, as sc.version is.
func (o Operator) IsProperty() bool { return o.Signature == o.Name }

// IsTraced reports whether a call of a method of the DataFrame API may plan or run something.
func (o Operator) IsTraced() bool { return o.Kind != Helper || o.Gives != "" || o.Plans }

// Parameters returns the parameter list without its parentheses.
func (o Operator) Parameters() string {
	return cmp.Or(o.Takes, strings.TrimSuffix(strings.TrimPrefix(o.Signature, o.Name+"("), ")"))
}

// RDDSetup is the program that every example of an RDD may assume has run. Each line defines one name.
const RDDSetup = `numbers = sc.parallelize([1, 2, 3, 4, 5, 6], 3)
lines = sc.parallelize(["to be or", "not to be"], 2)
pairs = sc.parallelize([("a", 1), ("b", 2), ("a", 3)], 2)
others = sc.parallelize([("a", "x"), ("c", "y")], 2)
`

// FrameSetup does the same for the examples of DataFrames and their columns.
const FrameSetup = `from pyspark.sql import Window, functions as F
people = spark.createDataFrame([("Ada", 36, "Oslo"), ("Bo", 25, "Rome"), ("Cy", 41, "Oslo")], ["name", "age", "city"])
sales = spark.createDataFrame([("Ada", 10), ("Bo", 20), ("Ada", 5)], ["name", "amount"])
people.createOrReplaceTempView("people")
`

var declared = map[Receiver][]Operator{}

// Of returns a receiver's operators, in the order of their declaration.
func Of(receiver Receiver) []Operator { return slices.Clone(declared[receiver]) }

// Receivers returns every receiver that has operators, sorted.
func Receivers() []Receiver { return slices.Sorted(maps.Keys(declared)) }

// Find returns the receiver's operator of that name.
func Find(receiver Receiver, name string) (Operator, bool) {
	i := slices.IndexFunc(declared[receiver], func(o Operator) bool { return o.Name == name })
	if i < 0 {
		return Operator{}, false
	}
	return declared[receiver][i], true
}

// Names returns the names of a receiver's operators.
func Names(receiver Receiver) []string {
	return value.Mapped(declared[receiver], func(operator Operator) string { return operator.Name })
}

// An entry is a signature, a summary and an example. Parameters are separated
// by ", ", so a default cannot hold that.
type entry struct {
	signature string
	summary   phrase.Phrase
	example   string
}

// stated is an entry with its facts.
type stated struct {
	entry
	Facts
}

type declaration interface{ stated() stated }

func (e entry) with(facts Facts) stated { return stated{e, facts} }
func (e entry) stated() stated          { return stated{entry: e} }
func (s stated) stated() stated         { return s }

// declare is called from init functions only.
func declare(receiver Receiver, kind Kind, entries ...declaration) {
	var gives Receiver
	if kind == Source || kind.Transforms() {
		gives = DataFrame
		if receiver == SparkContext || receiver == RDD {
			gives = RDD
		}
	}
	declareGiving(gives, receiver, kind, entries...)
}

// declareGiving is for the helpers that make an RDD or a DataFrame.
func declareGiving(gives, receiver Receiver, kind Kind, entries ...declaration) {
	usual := Facts{Setup: FrameSetup, Shown: cmp.Or(map[Receiver]string{RDD: "print(%s.collect())", DataFrame: asTable}[gives], "print(%s)")}
	switch receiver {
	case SparkContext, RDD:
		usual.Setup = RDDSetup
	case Column, Functions:
		usual.Shown = Selected
	case DataFrameWriter:
		usual.Shown = Bare
	}
	for _, d := range entries {
		e := d.stated()
		e.Setup, e.Shown = cmp.Or(e.Setup, usual.Setup), cmp.Or(e.Shown, usual.Shown)
		name, list, _ := strings.Cut(e.signature, "(")
		operator := Operator{Receiver: receiver, Name: name, Signature: e.signature, Kind: kind, Gives: gives, Summary: e.summary, Example: e.example, Facts: e.Facts}
		list = strings.TrimSuffix(list, ")")
		if list != "" {
			for text := range strings.SplitSeq(list, ", ") {
				starred, fallback, _ := strings.Cut(text, "=")
				bare := strings.TrimLeft(starred, "*")
				operator.Params = append(operator.Params, Param{Name: bare, Default: fallback, Stars: len(starred) - len(bare)})
			}
		}
		declared[receiver] = append(declared[receiver], operator)
	}
}
