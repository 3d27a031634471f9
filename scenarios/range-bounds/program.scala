val partitions = 3  // knob 2..5

val heights = Seq(172, 158, 181, 165, 190, 169, 175, 161, 178, 184, 155, 170)
val people = sc.parallelize(heights.map(height => (height, "cm")), 2)
val ordered = people.sortByKey(numPartitions = partitions)
println(ordered.keys.collect().mkString(", "))
