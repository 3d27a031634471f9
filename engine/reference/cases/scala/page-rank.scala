import org.apache.spark.HashPartitioner
val links = sc.parallelize(Seq("a b", "a c", "b c", "c a", "d c", "d a"), 2)
  .map { line =>
    val Array(from, to) = line.split("\\s+")
    (from, to)
  }
  .distinct()
  .groupByKey(new HashPartitioner(2))
  .cache()
var ranks = links.mapValues(_ => 1.0)
for (_ <- 1 to 3) {
  val shares = links.join(ranks).values.flatMap { case (targets, rank) => targets.map(target => (target, rank / targets.size)) }
  ranks = shares.reduceByKey(_ + _).mapValues(0.15 + 0.85 * _)
}
ranks.sortBy(_._2, false).collect foreach { case (page, rank) => println(s"$page has rank $rank") }
