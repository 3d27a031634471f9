import org.apache.spark.HashPartitioner

val wide = false  // knob: shuffle first
val seen = sc.longAccumulator

def visit(page: Int): (Int, Int) = {
  seen.add(1)
  (page % 3, page)
}

val visits = sc.parallelize(0 until 9, 3).map(visit)
val pages =
  if (wide) visits.partitionBy(new HashPartitioner(3))
  else visits.mapValues(_ + 1)
pages.cache()

println(s"${pages.count()} ${seen.value}")
println(s"${pages.count()} ${seen.value}")
