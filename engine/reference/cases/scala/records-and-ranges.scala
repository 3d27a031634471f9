import org.apache.spark.{SparkConf, SparkContext, SparkException}

class Plain(val n: Int)
case class Bundle(label: String, prices: Double*)

object Records extends App {
  val sc = new SparkContext(new SparkConf().setAppName("records"))
  def refused(result: => Any) = try { result; false } catch { case _: SparkException => true }
  val plain = sc.parallelize(1 to 4, 1).map(n => (n % 2, new Plain(n)))
  println(refused(plain.collect()), refused(plain.groupByKey().count()), refused(plain.count()), refused(plain.map(_._2.n).collect()))

  val pairs = sc.parallelize(1 to 40, 2).map(n => (n * 7 % 41, n))
  val some = pairs.sortByKey(true, 4).filterByRange(12, 22)
  println(some.getNumPartitions, some.keys.collect().toList, pairs.filterByRange(1, 3).collect().toList)

  val halve = new PartialFunction[Int, Int] with Serializable {
    def isDefinedAt(n: Int) = n % 2 == 0
    def apply(n: Int) = n / 2
  }
  println(List(1, 2, 4).collect(halve), Bundle("a", 1, 2) match { case Bundle(_, first, rest @ _*) => first + rest.sum })
}
