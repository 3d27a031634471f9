import org.apache.spark.HashPartitioner

val partitions = 4  // knob 2..6

// Prices in cents: many cheap things, few dear ones, and all in whole tens.
val items = sc.parallelize((0 until 24).map(n => (10 * (n * n / 8 + n), n)), 3)
val hashed = items.partitionBy(new HashPartitioner(partitions))
println(hashed.glom().map(_.length).collect().mkString(", "))
val ranged = items.sortByKey(numPartitions = partitions)
println(ranged.glom().map(_.length).collect().mkString(", "))
