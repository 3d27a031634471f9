// Package jvm holds the JVM behaviour that decides where Spark puts a record,
// and in what order it comes out again.
//
//	hash.go       hashCode and equals of the Scala value that a Python value stands for
//	order.go      their natural order
//	murmur3.go    the hash steps that Scala, Spark's tables and Spark SQL share
//	random.go     XORShiftRandom and java.util.Random
//	table.go      AppendOnlyMap, in whose slot order aggregated keys leave
//	hashmap.go    the order of java.util.HashMap, for subtract
//	least.go      the selection behind takeOrdered, which decides its ties
//
// An int stands for an Int where it fits and otherwise for a Long, a tuple for
// a TupleN, a list for a Seq, and None for null.
package jvm
