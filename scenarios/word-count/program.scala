val reducers = 2  // knob 1..4

val lines = sc.textFile("data/proverbs.txt", 2)
val words = lines.flatMap(line => line.split(" "))
val ones = words.map(word => (word, 1))
val counts = ones.reduceByKey(_ + _, reducers)
println(counts.collect().sorted.mkString(", "))
