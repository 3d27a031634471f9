import org.apache.spark.HashPartitioner
import org.apache.spark.rdd.RDD
case class Key(shop: String, day: Int)
def placed[K: scala.reflect.ClassTag](keys: Seq[K]): String =
  sc.parallelize(keys, 2).map(k => (k, 1)).reduceByKey(_ + _, 3).keys.glom().collect().map(_.mkString(" ")).mkString(" | ")
println(placed(Seq(-1L, -2L, 5L, 3000000000L, -1L)))
println(placed(Seq(-1, -2, 5, 70, -1)))
println(placed("shuffle".toSeq))
println(placed(Seq(1.0, 2.5, -0.5, 100.0)))
println(placed(Seq(1.0f, 2.5f, 7f)))
println(placed(Seq(Key("a", 1), Key("b", 2), Key("a", 1), Key("c", 3), Key("d", 4))))
println(placed(Seq((1L, 'a'), (-2L, 'b'), (3L, 'c'), (4L, 'd'))))
println(placed(Seq(Some(1), None, Some(2), Some(3))))
println(placed(Seq(List(1, 2), List(2, 1), List(), List(5))))
println(placed(Seq(Set(1, 2), Set(2, 1), Set(3), Set(4))))
println(placed(Seq("a", null, "b")))
println(placed(Seq(true, false)))
try sc.parallelize(Seq(Array(1) -> 1)).groupByKey().count() catch { case e: org.apache.spark.SparkException => println("no array keys") }
