import org.apache.spark.HashPartitioner

val keepPartitioner = false  // knob: use mapValues

val pages = Seq(("a", Seq("b", "c")), ("b", Seq("c")), ("c", Seq("a")), ("d", Seq("c")))
val links = sc.parallelize(pages, 2).partitionBy(new HashPartitioner(2)).cache()
val ranks =
  if (keepPartitioner) links.mapValues(_ => 1.0)
  else links.map { case (page, _) => (page, 1.0) }

val joined = links.join(ranks)
val shares = joined.flatMap { case (_, (targets, rank)) =>
  targets.map(to => (to, rank / targets.size))
}
val newRanks = shares.reduceByKey(_ + _, 2)
println(newRanks.collect().sortBy(_._1).mkString(", "))
