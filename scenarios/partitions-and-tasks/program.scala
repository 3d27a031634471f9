val partitions = 3  // knob 1..8

val celsius = sc.parallelize(Seq(4, 9, 15, 21, 26, 24, 17, 8), partitions)
val fahrenheit = celsius.map(c => math.round(c * 1.8 + 32))
println(fahrenheit.collect().mkString(", "))
