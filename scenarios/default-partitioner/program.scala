import org.apache.spark.HashPartitioner

val orderPartitions = 6  // knob 2..24

val customers = sc
  .parallelize(Seq((1, "gold"), (2, "new"), (3, "new")), 2)
  .partitionBy(new HashPartitioner(2))
val orders = sc.parallelize(
  (0 until 24).map(order => (order % 3 + 1, order)), orderPartitions)
val joined = customers.join(orders)
println(s"${joined.getNumPartitions} ${joined.count()}")
