val large = 300  // knob 10..400 step 10: records in the large partition

val small = sc.parallelize((0 until 50).map(n => (n * 37 % 500, "shop")), 5)
val big = sc.parallelize((0 until large).map(n => (n * 91 % 500, "web")), 1)
val orders = small.union(big)
val ordered = orders.sortByKey(numPartitions = 2)
println(ordered.count())
