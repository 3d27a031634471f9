import org.apache.spark.HashPartitioner

val stockPartitions = 3  // knob 2..4

val prices = sc
  .parallelize(Seq(("tea", 3), ("jam", 5), ("oat", 2), ("fig", 7)), 2)
  .partitionBy(new HashPartitioner(3))
val stock = sc
  .parallelize(Seq(("jam", 40), ("tea", 15), ("fig", 8), ("oat", 60)), 2)
  .partitionBy(new HashPartitioner(stockPartitions))
val joined = prices.join(stock)
println(joined.collect().sorted.mkString(", "))
