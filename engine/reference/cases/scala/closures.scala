import org.apache.spark.{SparkConf, SparkContext, SparkException}
import org.apache.spark.rdd.RDD
import org.apache.spark.util.AccumulatorV2
import scala.collection.mutable

class Search(query: String) {
  def matches(line: String) = line.contains(query)
  def byMethod(lines: RDD[String]) = lines.filter(matches)
  def byField(lines: RDD[String]) = lines.filter(_.contains(query))
  def byCopy(lines: RDD[String]) = {
    val local = query
    lines.filter(_.contains(local))
  }
}
class Connection
class Holder(val connection: Connection) extends Serializable { def size = 1 }
class Careful extends Serializable {
  @transient lazy val connection = { println("connecting"); new Connection }
  def size = if (connection == null) 0 else 1
}
object Tools {
  val connection = new Connection
  var calls = 0
  def length(line: String) = { calls += 1; line.length }
}

class Initials extends AccumulatorV2[String, mutable.Map[Char, Int]] {
  private val counts = mutable.Map[Char, Int]()
  def isZero = counts.isEmpty
  def copy() = { val other = new Initials; other.counts ++= counts; other }
  def reset(): Unit = counts.clear()
  def add(word: String): Unit = counts(word.head) = counts.getOrElse(word.head, 0) + 1
  def merge(other: AccumulatorV2[String, mutable.Map[Char, Int]]): Unit = for ((c, n) <- other.value) counts(c) = counts.getOrElse(c, 0) + n
  def value = counts
}

object Closures {
  def attempt(label: String)(result: => Any): Unit =
    try println(s"$label: $result") catch { case e: SparkException => println(s"$label: ${e.getMessage.take(21)}") }

  def main(args: Array[String]): Unit = {
    val sc = new SparkContext(new SparkConf().setAppName("closures"))
    val lines = sc.parallelize(Seq("spark", "shuffle", "stage", "task"), 2)
    val search = new Search("a")
    attempt("method")(search.byMethod(lines).count())
    attempt("field")(search.byField(lines).count())
    attempt("copy")(search.byCopy(lines).count())
    attempt("context")(lines.map(_ => sc.defaultParallelism).count())
    val (holder, careful) = (new Holder(new Connection), new Careful)
    attempt("held")(lines.map(_ => holder.size).count())
    attempt("transient")(lines.map(_ => careful.size).reduce(_ + _))
    attempt("object")(lines.map(Tools.length).reduce(_ + _))
    attempt("inside")(lines.mapPartitions(all => { val c = new Connection; all }).count())
    def viaDef(line: String) = search.matches(line)
    attempt("local def")(lines.filter(viaDef).count())

    var counter = 0
    var factor = 1
    val lengths = lines.map(_.length * factor)
    factor = 10
    lines.foreach(_ => counter += 1)
    println(counter, Tools.calls, lengths.collect().toList)

    val (total, seen, initials) = (sc.longAccumulator("total"), sc.collectionAccumulator[String], new Initials)
    sc.register(initials, "initials")
    val bonus = sc.broadcast(Map("task" -> 100))
    val counted = lines.map { line => total.add(line.length + bonus.value.getOrElse(line, 0)); seen.add(line); initials.add(line); line }
    counted.count()
    counted.count()
    println(total.value, total.count, total.avg, total.name, seen.value.size, initials.value)
    sc.stop()
  }
}
