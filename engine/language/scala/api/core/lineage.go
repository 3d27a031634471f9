package core

import (
	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/api/host"
	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
)

var (
	partitionClass    = scala.NewClass("org.apache.spark.Partition", scala.Serializable)
	dependencyClass   = scala.NewClass("org.apache.spark.Dependency[A]", scala.Serializable)
	narrowClass       = scala.NewClass("org.apache.spark.NarrowDependency[A]", dependencyClass.Of(scala.A))
	shuffleClass      = scala.NewClass("org.apache.spark.ShuffleDependency", dependencyClass.Of(nil))
	dependencyClasses = map[string]*scala.Class{"NarrowDependency": narrowClass}
)

type partition struct {
	scala.Header
	of    *rdd.RDD
	index int
}

type dependency struct {
	scala.Header
	rdd.Dependency
}

func init() {
	for _, name := range []string{"OneToOneDependency", "RangeDependency", "PruneDependency"} {
		dependencyClasses[name] = scala.NewClass("org.apache.spark."+name+"[A]", narrowClass.Of(scala.A))
	}
	def("id: Int", func(r *rdd.RDD, _ call) any { return int64(r.SparkID) })
	def("toDebugString: String", func(r *rdd.RDD, _ call) any { return r.DebugString() })
	def("getNumPartitions: Int", func(r *rdd.RDD, _ call) any { return int64(r.NumPartitions()) })
	def("context, sparkContext: SparkContext", func(*rdd.RDD, call) any { return Context })
	def("setName(name: String): This", func(r *rdd.RDD, c call) any {
		r.Name = c.Str(0)
		return r
	})
	def("name: String", func(r *rdd.RDD, _ call) any {
		if r.Name == "" {
			return nil
		}
		return r.Name
	})

	def("partitions: Array[Partition]", func(r *rdd.RDD, _ call) any {
		return value.Tabulated(r.NumPartitions(), func(i int) value.Value { return partition{scala.Header{Of: partitionClass}, r, i} })
	})
	Class.Val("preferredLocations(split: Partition): Seq[String]", scala.NewSeq(scala.ListClass, nil)) // local mode has no hosts
	scala.Def(partitionClass, "index: Int", func(p partition, _ scala.Call) value.Value { return int64(p.index) })

	def("dependencies: Seq[Dependency[_]]", func(r *rdd.RDD, _ call) any {
		return scala.NewSeq(scala.ListClass, value.Mapped(r.Dependencies, func(d rdd.Dependency) value.Value {
			if narrow, ok := d.(*rdd.NarrowDependency); ok {
				return dependency{scala.Header{Of: dependencyClasses[string(narrow.Class)]}, d}
			}
			return dependency{scala.Header{Of: shuffleClass}, d}
		}))
	})
	scala.Def(dependencyClass, "rdd: RDD[_]", func(d dependency, c scala.Call) value.Value { return New(host.Of(c), d.Parent(), nil) })
	scala.Def(shuffleClass, "partitioner: Partitioner", func(d dependency, _ scala.Call) value.Value {
		return asObject(d.Dependency.(*rdd.ShuffleDependency).Partitioner)
	})
	scala.Def(narrowClass, "getParents(partitionId: Int): Seq[Int]", func(d dependency, c scala.Call) value.Value {
		parents := d.Dependency.(*rdd.NarrowDependency).GetParents(max(0, c.Int(0)))
		return scala.NewSeq(scala.ListClass, value.Mapped(parents, func(parent int) value.Value { return int64(parent) }))
	})
}
