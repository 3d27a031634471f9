val runners = 150  // knob 80..400 step 10

val seconds = sc.parallelize((0 until runners).map(n => (1200 + n * 389 % 997, n)), 2)
val ranked = seconds.sortByKey(numPartitions = 2)
println(ranked.count())
