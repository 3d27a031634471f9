package core

import (
	"cmp"
	"strconv"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// requests is what a program asks of the cluster, or a builder or a profile that holds that.
type requests struct {
	scala.Header
	trace.Demand
	// ofExecutors is set once anything has been asked of executors.
	ofExecutors bool
}

// gpus is a ResourceInformation.
type gpus struct {
	scala.Header
	addresses []int
}

func init() {
	class := func(name string) *scala.Class {
		return scala.NewClass("org.apache.spark.resource."+name, scala.Serializable)
	}
	tasks, executors, builder := class("TaskResourceRequests"), class("ExecutorResourceRequests"), class("ResourceProfileBuilder")
	profile, information := class("ResourceProfile"), class("ResourceInformation")
	for _, made := range []*scala.Class{tasks, executors, builder} {
		made.Def("this()", func(scala.Call) value.Value { return &requests{Header: scala.Header{Of: made}} })
	}
	scala.Def(tasks, "cpus(amount: Int): This", scala.Chaining(func(r *requests, c scala.Call) { r.CPUs = callOf(c).partitions("amount") }))
	scala.Def(tasks, "resource(resourceName: String, amount: Double): This", scala.Chaining(func(r *requests, c scala.Call) {
		r.GPUs = callOf(c).GPUsAsked(c.Str(0), c.Double(1))
	}))
	scala.Def(executors, "cores, memory, memoryOverhead, offHeapMemory, resource(args: _*): This", scala.Chaining(func(r *requests, _ scala.Call) { r.ofExecutors = true }))
	scala.Def(builder, "require(requests: _): This", scala.Chaining(func(r *requests, c scala.Call) {
		more := scala.Arg[*requests](c, 0, tasks.Name)
		r.CPUs, r.GPUs, r.ofExecutors = cmp.Or(more.CPUs, r.CPUs), cmp.Or(more.GPUs, r.GPUs), r.ofExecutors || more.ofExecutors
	}))
	scala.Def(builder, "build(): ResourceProfile", func(r *requests, _ scala.Call) value.Value {
		return &requests{scala.Header{Of: profile}, r.Demand, r.ofExecutors}
	})

	def("withResources(rp: ResourceProfile): This", func(r *rdd.RDD, c call) any {
		asked := scala.Arg[*requests](c.Call, 0, profile.Name)
		c.CheckProfile(asked.Demand, asked.ofExecutors)
		r.Profile, c.Self.(*Handle).profile = &asked.Demand, asked
		return r
	})
	def("getResourceProfile(): ResourceProfile", func(_ *rdd.RDD, c call) any { return c.Self.(*Handle).profile })

	scala.Def(taskContextClass, "cpus(): Int", func(t taskContext, _ scala.Call) value.Value {
		cpus, _ := t.Holds()
		return int64(cpus)
	})
	scala.Def(taskContextClass, "resources(): immutable.Map[String, ResourceInformation]", func(t taskContext, _ scala.Call) value.Value {
		held := scala.NewTable(scala.MapClass)
		if _, addresses := t.Holds(); len(addresses) > 0 {
			held.Put("gpu", &gpus{scala.Header{Of: information}, addresses})
		}
		return held
	})
	scala.Def(information, "addresses: Array[String]", func(g *gpus, _ scala.Call) value.Value {
		return scala.NewSeq(scala.ArrayClass, value.TupleOf(value.Mapped(g.addresses, strconv.Itoa)))
	})
}
