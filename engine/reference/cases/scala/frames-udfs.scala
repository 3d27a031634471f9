import org.apache.spark.sql.Row
case class Split(head: String, size: Int)
val t = Seq(("ant", Some(1), Seq(1, 2)), ("bee", None, Seq(3)), (null, Some(3), Seq[Int]())).toDF("s", "n", "ns")
val shout = udf((s: String) => if (s == null) "-" else s.toUpperCase)
val twice = udf((n: Int) => n * 2)
def half(x: Double): Double = x / 2
val total = udf { (ns: Seq[Int], by: Long) => ns.sum + by }
val shown = t.select(shout($"s"), twice($"n"), udf(half _).apply($"n"), total($"ns", lit(1)), shout($"n").as("cast"))
shown.show()
shown.printSchema()
val split = udf((s: String) => Option(s).map(s => Split(s.take(1), s.length)))
t.select(split($"s").as("p")).select("p.*").show()
t.select(udf((r: Row) => s"${r.getAs[String]("s")}/${r.length}").withName("pair")(struct("s", "n")), udf((ns: Seq[Int]) => ns.toString).apply($"ns")).show()
spark.udf.register("plus", (a: Int, b: Int) => a + b)
spark.udf.register("twice", twice)
t.createOrReplaceTempView("t")
sql("SELECT plus(n, 1), twice(n) FROM t WHERE plus(n, n) > 2").show()
val seen = sc.longAccumulator
val counting = udf[Long, Long] { n: Long => seen.add(1); n }
println(spark.range(6).select(counting($"id")).collect().length, seen.value)
