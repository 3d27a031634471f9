val cached = false  // knob: cache the totals

val sales = sc.parallelize(Seq("tea 3", "jam 5", "tea 2", "oat 4", "jam 1", "tea 6"), 3)
val pairs = sales.map(line => (line.take(3), line.drop(4).toInt))
val totals = pairs.reduceByKey(_ + _, 2)
val labels = totals.map { case (item, total) => s"$item: $total" }
if (cached) labels.cache()

println(labels.count())
println(labels.collect().sorted.mkString(", "))
