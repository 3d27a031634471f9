// Package jvm holds the JVM behaviour that decides where Spark puts a record,
// in what order it comes out again, and what time it is.
//
//	numbers.go    Long, Char and the other numbers that only Scala programs have
//	floattext.go, format.go, regex*.go   toString of a double, String.format, and regular expressions
//	hash.go       hashCode and equals of the Scala value that a Python value stands for
//	order.go      their natural order
//	murmur3.go    the hash steps that Scala, Spark's tables and Spark SQL share
//	random.go     XORShiftRandom and java.util.Random
//	table.go      AppendOnlyMap, in whose slot order aggregated keys leave
//	hashmap.go    the order of java.util.HashMap, for subtract
//	least.go      the selection behind takeOrdered, which decides its ties
//	zones.go      Java's time zones, and the times that daylight saving skips or repeats
//
// An int stands for an Int where it fits and otherwise for a Long, a tuple for
// a TupleN, a list for a Seq, and None for null.
package jvm
