val a = sc.parallelize(Seq(("a", 1), ("b", 2), ("c", 3), ("a", 4), ("d", 5), ("b", 6)), 3)
val b = a.groupByKey(3)
val c = sc.parallelize(Seq(("a", 10), ("b", 20), ("c", 30), ("f", 35)), 2)
val d = c.map { case (key, n) => (key, n + 1) }
val e = sc.parallelize(Seq(("d", 40), ("e", 50), ("a", 60)), 2)
val f = d.union(e)

val joinPartitions = 3  // knob 2..4
val g = b.join(f, joinPartitions)
println(g.count())
