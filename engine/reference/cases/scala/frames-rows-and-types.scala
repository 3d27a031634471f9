import org.apache.spark.sql.Row
import org.apache.spark.sql.types._
val schema = new StructType().add("name", StringType).add("age", "int", false).add(StructField("home", StructType(Seq(StructField("city", StringType), StructField("zips", ArrayType(LongType, false))))))
val people = spark.createDataFrame(sc.parallelize(Seq(Row("Ada", 36, Row("Oslo", Seq(1L, 2L))), Row(null, 25, null)), 2), schema)
people.show()
schema.printTreeString()
println(schema)
println(schema.toDDL)
println(schema.json)
println(StructType(schema.take(1).toSeq :+ StructField("m", MapType(StringType, DecimalType(5, 2)))).prettyJson)
println(DataType.fromJson(schema.json) == schema, StructType.fromDDL("a int, b array<string>"))
println(schema.map(_.name), schema.fieldNames.toList, schema.length, schema.fieldIndex("age"))
for (field <- schema.fields) field.dataType match {
  case StringType => println("text")
  case s: StructType => println(s.fields.map(_.dataType).collect { case ArrayType(t, nulls) => s"$t $nulls" }.toList)
  case other => println(other.typeName)
}
val first = people.first()
println(first, first(0), first.getInt(1) + 1, first.getAs[String]("name"), first.getStruct(2).getSeq[Long](1), first.length)
println(first.toSeq, first.mkString("<", ";", ">"), first.getValuesMap[Any](Seq("name", "age")), first.fieldIndex("home"))
people.collect().foreach { case Row(name: String, age: Int, _) => println(s"$name is $age"); case row => println(row.isNullAt(0), row.anyNull) }
println(Row(1, "a").hashCode, Row(1, 2, 3).hashCode, Row(1, "a") == Row.fromSeq(List(1, "a")), Row.fromTuple((1, 2.0)))
println(people.rdd.map(row => (row.getAs[Int]("age") % 2, row)).groupByKey(2).mapValues(_.size).collect().toList)
spark.createDataFrame(java.util.Arrays.asList(Row(1L), Row(null)), StructType(Array(StructField("n", LongType)))).show()
try first.getLong(1) catch { case _: ClassCastException => println("an Int is no Long") }
try spark.createDataFrame(sc.parallelize(Seq(Row(1))), StructType.fromDDL("n long")).show() catch { case _: Exception => println("nor in a Row") }
