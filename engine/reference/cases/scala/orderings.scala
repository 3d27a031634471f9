import org.apache.spark.{HashPartitioner, RangePartitioner, SparkConf, SparkContext}

class Score(val points: Int, val name: String) extends Ordered[Score] with Serializable {
  override def compare(that: Score): Int = if (points != that.points) that.points - points else name.compareTo(that.name)
  override def toString = s"$name:$points"
}

case class Flight(airline: String, delay: Int)
object Flight {
  implicit val byAirlineThenDelay: Ordering[Flight] = Ordering.by(f => (f.airline, -f.delay))
}

object Sorting {
  def main(args: Array[String]) {
    val sc = new SparkContext(new SparkConf().setAppName("sorting"))
    val scores = sc.parallelize(1 to 60, 3).map(n => (n * 7 % 13, "p" + n % 9))
    println(scores.map { case (points, name) => (new Score(points, name), 1) }.sortByKey().keys.glom().map(_.head).collect().toList)
    println(scores.sortBy(s => (s._2, -s._1), ascending = false, numPartitions = 2).glom().map(_.length).collect().toList)
    val flights = scores.map { case (delay, airline) => (Flight(airline, delay), delay) }
    println(flights.repartitionAndSortWithinPartitions(new HashPartitioner(2)).keys.glom().map(_.take(2).toList).collect().toList, flights.keys.top(1).toList)
    val ranges = new RangePartitioner(3, scores, ascending = false)
    println(ranges.numPartitions, ranges.getPartition(0), scores.partitionBy(ranges).partitioner.contains(ranges))
    locally {
      implicit val asText: Ordering[Int] = new Ordering[Int] { def compare(a: Int, b: Int) = a.toString.compare(b.toString) }
      println(scores.sortByKey().keys.collect().distinct.toList, scores.keys.max(), List(9, 10).sorted)
    }
    sc.stop()
  }
}
