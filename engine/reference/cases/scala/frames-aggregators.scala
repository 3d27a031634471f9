import org.apache.spark.sql.{Encoder, Encoders, Row, SparkSession}
import org.apache.spark.sql.expressions.{Aggregator, MutableAggregationBuffer, UserDefinedAggregateFunction}
import org.apache.spark.sql.functions.udaf
import org.apache.spark.sql.types._

case class Reading(city: String, degrees: Long)
case class Running(var sum: Long, var count: Long)

object Mean extends Aggregator[Reading, Running, Double] {
  def zero: Running = Running(0, 0)
  def reduce(so: Running, reading: Reading): Running = { so.sum += reading.degrees; so.count += 1; so }
  def merge(a: Running, b: Running): Running = Running(a.sum + b.sum, a.count + b.count)
  def finish(so: Running): Double = so.sum.toDouble / so.count
  def bufferEncoder: Encoder[Running] = Encoders.product
  def outputEncoder: Encoder[Double] = Encoders.scalaDouble
}

class Initials extends Aggregator[String, String, String] {
  def zero = ""
  def reduce(so: String, name: String) = so + name.head
  def merge(a: String, b: String) = a + b
  def finish(so: String) = so.sorted
  def bufferEncoder = Encoders.STRING
  def outputEncoder = Encoders.STRING
}

class Squares extends UserDefinedAggregateFunction {
  def inputSchema: StructType = new StructType().add("x", DoubleType)
  def bufferSchema: StructType = new StructType().add("total", DoubleType)
  def dataType: DataType = DoubleType
  def deterministic = true
  def initialize(buffer: MutableAggregationBuffer): Unit = buffer(0) = 0.0
  def update(buffer: MutableAggregationBuffer, input: Row): Unit = buffer(0) = buffer.getDouble(0) + input.getDouble(0) * input.getDouble(0)
  def merge(buffer: MutableAggregationBuffer, other: Row): Unit = buffer.update(0, buffer.getDouble(0) + other.getDouble(0))
  def evaluate(buffer: Row): Any = buffer.getDouble(0)
}

object Main extends App {
  val spark = SparkSession.builder.master("local[2]").appName("aggregators").getOrCreate()
  import spark.implicits._
  val readings = Seq(Reading("Oslo", 4), Reading("Rome", 18), Reading("Oslo", 7), Reading("Lima", 21)).toDS
  readings.select(Mean.toColumn.name("mean")).show()
  readings.groupByKey(_.city).agg(Mean.toColumn).show()
  spark.udf.register("initials", udaf(new Initials))
  spark.udf.register("squares", new Squares)
  readings.createTempView("readings")
  spark.sql("SELECT degrees > 10 AS warm, initials(city), squares(degrees) FROM readings GROUP BY 1 ORDER BY 1").show()
  readings.groupBy("city").agg(new Squares()($"degrees").as("squares")).show()
  spark.stop()
}
