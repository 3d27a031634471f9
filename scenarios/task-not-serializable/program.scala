import org.apache.spark.{SparkContext, SparkException}

val copied = false // knob: copy the field

class Search(context: SparkContext, word: String)
    extends Serializable {
  def count(text: String*): Long = {
    val lines = context.parallelize(text, 2)
    val local = word
    val found =
      if (copied) lines.filter(_.contains(local))
      else lines.filter(_.contains(word))
    found.count()
  }
}

val search = new Search(sc, "be")
try println(search.count("to be", "or not", "to be"))
catch {
  case e: SparkException => println(e.getMessage.take(21))
}
