val records = 6000  // knob 3000..12000 step 3000

val events = sc.parallelize(0 until records, 4).map(n => (n, 1))
for (partitions <- Seq(1, 2, 4, 16, 128, 1024)) {
  println(s"$partitions ${events.groupByKey(partitions).count()}")
}
