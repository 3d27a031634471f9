import org.apache.spark.HashPartitioner

val partitions = 4  // knob 2..8

// Departures, keyed by the minute past the hour.
val departures = sc.parallelize((0 until 60 by 4).map(minute => (minute, "bus")), 3)
val placed = departures.partitionBy(new HashPartitioner(partitions))
println(placed.count())
