// Package core is the RDD API as a Scala program sees it. Each method is carried out by package rdd, and
// what the trace is told of it comes from its declaration in package operators.
//
//	handle.go                  the RDD object, and defining its methods
//	transformations.go, pairs.go, actions.go, statistics.go, storage.go   those methods
//	partitioner.go, lineage.go   partitioners, partitions and dependencies as objects
//	context.go, sparkconf.go   SparkContext, TaskContext and SparkConf
//	resources.go               resource profiles
//	shared.go                  accumulators and broadcasts
package core

import (
	"cmp"
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/api/host"
	"shufflescope/engine/rdd"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Class is RDD. Only the context inside one is transient, so a function can capture it, and fails when it uses it.
var Class = scala.NewClass("org.apache.spark.rdd.RDD[A]", scala.Serializable)

// Handle is a program's RDD.
type Handle struct {
	RDD *rdd.RDD
	// Element is the type of its records, as far as that was inferred.
	Element *scala.Type

	driver  *host.Driver
	level   storageLevel
	profile value.Value
}

// New makes a program's RDD.
func New(d *host.Driver, r *rdd.RDD, element *scala.Type) *Handle {
	return &Handle{RDD: r, Element: element, driver: d}
}

func (*Handle) Class() *scala.Class  { return Class }
func (h *Handle) Type() *scala.Type  { return Class.Of(h.Element) }
func (h *Handle) String() string     { return h.RDD.String() }
func (h *Handle) JavaName() string   { return "org.apache.spark.rdd." + h.RDD.Class }
func (h *Handle) Lineage() *rdd.RDD  { return h.RDD }
func (h *Handle) NameAs(name string) { h.driver.Emit(trace.RDDNamed{RDD: h.RDD.ID, Name: name}) }

// call is a call of a method of RDDs or of their context.
type call struct {
	scala.Call
	*host.Driver
	In *scala.Interpreter
}

func callOf(c scala.Call) call { return call{c, host.Of(c), c.In} }

// synonyms are Scala's other names for operators, and those that PySpark lacks with one of their kind.
var synonyms = map[string]string{
	"++": "union", "makeRDD": "parallelize", "withFilter": "filter", "filterByRange": "filter", "zipPartitions": "zip", "popStdev": "stdev", "popVariance": "variance",
	"sparkContext": "context", "partitions": "getNumPartitions", "dependencies": "getNumPartitions",
}

// def defines a method of RDDs. What run returns becomes an RDD of the program's if it is one of package rdd, and an Array if it is a list.
func def(declaration string, run func(r *rdd.RDD, c call) any) {
	scala.Def(Class, declaration, func(h *Handle, c scala.Call) value.Value {
		return callOf(c).traced(operators.RDD, func(c call) any { return run(h.RDD, c) })
	})
}

func (c call) traced(receiver operators.Receiver, run func(call) any) value.Value {
	operator, _ := operators.Find(receiver, cmp.Or(synonyms[c.Name()], c.Name()))
	if operator.Name == "collect" && len(c.Args) > 0 {
		operator.Kind = operators.Narrow
	}
	do := func() value.Value { return c.result(run(c)) }
	if operator.Inert {
		return do()
	}
	started := trace.CallStarted{
		Operator: strings.Replace(c.Name(), "++", "union", 1), Action: operator.Kind == operators.Action,
		UsesPartitioner: operator.Kind == operators.Depends, Groups: operator.Groups, LookedUp: operator.LookedUp,
		Inputs: value.Mapped(c.inputs(), func(input *rdd.RDD) int { return input.ID }),
	}
	return c.Submitting(func() value.Value { return c.Traced(started, do) })
}

func (c call) result(returned any) value.Value {
	switch returned := returned.(type) {
	case *rdd.RDD:
		if h, ok := c.Self.(*Handle); ok && h.RDD == returned {
			return h
		}
		return New(c.Driver, returned, c.Result.Arg(0))
	case []value.Value:
		return scala.NewSeq(scala.ArrayClass, returned)
	}
	return returned
}

// inputs lists the receiver and the arguments that are RDDs, or sequences of them.
func (c call) inputs() (inputs []*rdd.RDD) {
	for _, argument := range append([]value.Value{c.Self}, c.Args...) {
		candidates := []value.Value{argument}
		if items, ok := argument.(*scala.Seq); ok && c.Name() != "parallelize" && c.Name() != "makeRDD" {
			candidates = items.Items
		}
		for _, candidate := range candidates {
			if h, ok := candidate.(*Handle); ok {
				inputs = append(inputs, h.RDD)
			}
		}
	}
	return inputs
}

func (c call) other(i int) *rdd.RDD { return scala.Arg[*Handle](c.Call, i, "RDD").RDD }

// element is the type of the receiver's records.
func (c call) element() *scala.Type { return c.SelfType.Arg(0).Or(c.Self.(*Handle).Element) }

// partitions reads a parameter of that name, and is 0 if it was left out.
func (c call) partitions(name string) int {
	i := c.Position(name)
	if !c.Given(i) {
		return 0
	} else if c.Int(i) <= 0 {
		panic(value.Errorf("IllegalArgumentException", "requirement failed: Number of partitions (%d) must be positive.", c.Int(i)).WithHint("Ask for 1 or more."))
	}
	return c.Int(i)
}

func (c call) seed() int64 {
	if i := c.Position("seed"); c.Given(i) {
		return c.Long(i)
	}
	return c.NewSeed()
}

// retyped changes how a new RDD's records are held, where package rdd uses other classes than Scala's.
func retyped(r *rdd.RDD, convert func(record value.Value) value.Value) *rdd.RDD {
	compute := r.Compute
	r.Compute = func(t rdd.Task, partition int) rdd.Records { return rdd.Mapped(compute(t, partition), convert) }
	return r
}

// inValues makes a conversion of pairs from one of their values.
func inValues(convert func(value.Value) value.Value) func(value.Value) value.Value {
	return func(record value.Value) value.Value {
		pair := record.(value.Tuple)
		return rdd.Pair(pair[0], convert(pair[1]))
	}
}
