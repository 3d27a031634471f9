import org.apache.spark.HashPartitioner

val reducers = 3  // knob 1..6

val lines = sc.parallelize(
  Seq("oslo 4", "rome 18", "lima 21", "oslo 6", "lima 19", "rome 22"), 3)
val readings = lines.map(line => (line.take(4), line.drop(5).toInt))
val byCity = readings.partitionBy(new HashPartitioner(reducers))
println(byCity.collect().sorted.mkString(", "))
