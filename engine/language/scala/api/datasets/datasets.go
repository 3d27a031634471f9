// Package datasets is the Dataset API as a Scala program sees it. Each method is declared with its
// Scala types, takes its kind from package operators, and hands its arguments to package session.
//
//	datasets.go       one call of the API, and reading its arguments
//	session.go      SparkSession, its builder, spark.conf and the implicits; catalog.go has spark.catalog
//	create.go       Datasets from collections and RDDs
//	dataset.go      the Dataset, and what tells of it without running it
//	transform.go, grouped.go, nulls.go   the transformations that take columns
//	typed.go        those that take the program's functions
//	actions.go      getting the rows
//	readwriter.go   spark.read and df.write
//	column.go, functions.go   Column, Window and org.apache.spark.sql.functions
//	udf.go, aggregators.go    the program's functions inside a query
//	types.go, row.go          DataType and Row; types_json.go has a type as JSON
//	encoders.go     a Scala type as a schema; decoders.go is the way back
package datasets

import (
	"fmt"
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/api/host"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

// Value is any Scala value.
type Value = scala.Value

const sqlPackage = "org.apache.spark.sql."

// call is one call of the API.
type call struct {
	*session.Call
	given  scala.Call
	in     *scala.Interpreter
	driver *host.Driver
	// element is the type of what the Dataset that it makes holds, or nil for Row.
	element *scala.Type
}

// derived is a Dataset, or an object such as its writer.
type derived interface{ source() *dataset }

// inScala has Scala's names for the operators that PySpark spells otherwise.
var inScala = map[string]string{"subtract": "except", "startswith": "startsWith", "endswith": "endsWith"}

// alike says which declared operator a method goes by, if none has its own name.
var alike = map[string]string{
	"except": "subtract", "as": "alias", "collectAsList": "collect", "takeAsList": "take",
	"textFile": "text", "toDF": "createDataFrame", "toDS": "createDataFrame", "createDataset": "createDataFrame", "emptyDataset": "createDataFrame", "emptyDataFrame": "createDataFrame",
	"na.drop": "dropna", "na.fill": "fillna", "na.replace": "replace",
}

// classOf has the class that stands for each receiver.
var classOf = map[operators.Receiver]*scala.Class{
	operators.SparkSession: sessionClass, operators.DataFrame: datasetClass, operators.Dataset: datasetClass, operators.GroupedData: groupedClass,
	operators.KeyValueGroupedDataset: keyedClass, operators.Column: columnClass, operators.Functions: functionsObject, operators.DataFrameReader: readerClass,
	operators.DataFrameWriter: writerClass, operators.RuntimeConfig: settingsClass, operators.Catalog: catalogClass, operators.UDFRegistration: udfsClass,
}

// Offered returns Scala's name for a declared operator, if Scala has it.
func Offered(operator operators.Operator) (name string, ok bool) {
	class := classOf[operator.Receiver]
	if class.Has(operator.Name) {
		return operator.Name, true
	}
	return inScala[operator.Name], class.Has(inScala[operator.Name])
}

// methods binds declarations to one class. A method returns a Scala value, or a logical.Plan for a new Dataset.
// If it is declared to return This, that holds what its receiver does.
type methods[T any] []struct {
	declaration string
	run         func(self T, c *call) any
}

// offer adds methods to a class. Those that are declared operators, and plan or run something, are traced.
func offer[T any](class *scala.Class, receiver operators.Receiver, table methods[T]) {
	prefix := map[*scala.Class]string{nullsClass: "na."}[class]
	for _, method := range table {
		scala.Def(class, method.declaration, func(self T, given scala.Call) Value {
			c := newCall(given, prefix+given.Name())
			if d, ok := given.Self.(*dataset); ok && strings.HasSuffix(method.declaration, ": This") {
				c.element = d.element
			}
			do := func() any { return method.run(self, c) }
			defer c.Enter()()
			if operator, ok := declared(receiver, c.Operator); ok && operator.IsTraced() {
				return c.traced(operator.Kind == operators.Action, do)
			}
			return do()
		})
	}
}

func declared(receiver operators.Receiver, name string) (operators.Operator, bool) {
	if operator, ok := operators.Find(receiver, name); ok || receiver == "" {
		return operator, ok
	} else if typed, ok := operators.Find(operators.Dataset, name); ok && receiver == operators.DataFrame {
		return typed, true
	}
	return operators.Find(receiver, alike[name])
}

func newCall(given scala.Call, operator string) *call {
	d := host.Of(given)
	return &call{Call: d.NewCall(operator), given: given, in: d.In, driver: d}
}

// traced makes the call known to the trace.
func (c *call) traced(action bool, do func() any) Value {
	for _, v := range append([]Value{c.given.Self}, c.given.Args...) {
		if v, ok := v.(derived); ok {
			c.Frames = append(c.Frames, v.source().ID)
		}
	}
	return c.driver.Submitting(func() Value { return c.Perform(action, do, c.wrap) })
}

func (c *call) wrap(f *session.Frame) Value { return &dataset{Frame: f, element: c.element} }

// procedure makes a method that returns Unit, and chaining one that returns its receiver.
func procedure[T any](do func(T, *call)) func(T, *call) any {
	return func(self T, c *call) any {
		do(self, c)
		return scala.Unit
	}
}

func chaining[T any](do func(T, *call)) func(T, *call) any {
	return func(self T, c *call) any {
		do(self, c)
		return self
	}
}

func (c *call) arg(i int) Value       { return c.given.Args[i] }
func (c *call) has(i int) bool        { return c.given.Given(i) }
func (c *call) text(i int) string     { return c.given.Str(i) }
func (c *call) flag(i int) bool       { return c.has(i) && c.given.Bool(i) }
func (c *call) table(i int) *ast.Name { return c.TableName(c.text(i)) }
func (c *call) plan(i int) logical.Plan {
	return scala.Arg[*dataset](c.given, i, "Dataset").Plan
}

// rest lists the arguments from a position on, with the items of a collection in its place.
func (c *call) rest(from int) (all []Value) {
	for i := from; c.has(i); i++ {
		all = append(all, c.flattened(c.arg(i))...)
	}
	return all
}

func (c *call) flattened(v Value) (items []Value) {
	if _, isText := v.(string); isText || !scala.ClassOf(v).Inherits(scala.IterableOnceClass) {
		return []Value{v}
	}
	for _, item := range c.in.Items(v) {
		items = append(items, c.flattened(item)...)
	}
	return items
}

func asText(v Value) string { return scala.Cast[string](v, "String") }

// texts is rest for strings. It is nil only if there is no such argument.
func (c *call) texts(from int) []string {
	if !c.has(from) {
		return nil
	}
	return append([]string{}, value.Mapped(c.rest(from), asText)...)
}

// columns is rest for columns or their names.
func (c *call) columns(from int) []ast.Expr { return value.Mapped(c.rest(from), c.named) }

// pairs lists the entries of a Map.
func (c *call) pairs(v Value) []value.Tuple {
	return value.Mapped(c.in.Items(v), func(item Value) value.Tuple { return scala.Cast[value.Tuple](item, "a pair") })
}

func (c *call) doubles(i int) []float64 {
	return value.Mapped(c.given.Items(i), func(v Value) float64 { return scala.Cast[float64](scala.Widen(v, scala.DoubleClass), "Double") })
}

// seed reads a parameter of that name, or draws one.
func (c *call) seed() int64 {
	if i := c.given.Position("seed"); c.has(i) {
		return c.given.Long(i)
	}
	return c.NewSeed()
}

func (c *call) println(text string) { fmt.Fprintln(c.Stdout(), text) }

func arrayOf[T any](items []T) Value { return scala.NewSeq(scala.ArrayClass, value.TupleOf(items)) }
