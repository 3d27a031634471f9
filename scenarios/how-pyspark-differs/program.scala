val partitions = 4  // knob 3..6

val scores = sc.parallelize((0 until 12).map(n => (n * 7 % 12, n)), 2)
val spread = scores.repartition(partitions)
println(spread.glom().map(_.length).collect().mkString(", "))

val ordered = scores.sortByKey(numPartitions = 2)
println(ordered.glom().map(_.length).collect().mkString(", "))
