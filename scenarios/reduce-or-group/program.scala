val votes = 60  // knob 12..600 step 12

val drinks = Seq("tea", "coffee", "cocoa")
val ballots = sc.parallelize((0 until votes).map(n => (drinks(n * n % 7 % 3), 1)), 3)

val grouped = ballots.groupByKey(2).mapValues(_.sum)
println(grouped.collect().sorted.mkString(", "))

val reduced = ballots.reduceByKey(_ + _, 2)
println(reduced.collect().sorted.mkString(", "))
