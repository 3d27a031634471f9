from pyspark.sql import functions as F

people = spark.createDataFrame([("Ada", 36, "a/b")], "name string, age int, path string")
towns = spark.createDataFrame([("Ada", "Oslo")], "name string, town string")

for frame in [
    people.select("name", F.col("age")),
    people.select(people.name, (F.col("age") + 1).alias("next"), F.upper("name")),
    people.select(people.name),
    people.selectExpr("name", "age * 2 AS twice"),
    people.filter(F.col("age").cast("long") > 30),
    people.filter((people.age > 30) & (F.col("name") == "Ada")),
    people.filter("age > 30 AND name = 'Ada'"),
    people.withColumn("last", F.split("path", "/").getItem(1)),
    people.withColumn("one", F.lit(1)),
    people.groupBy("name").count(),
    people.groupBy("name").agg(F.sum("age").alias("total"), F.countDistinct("path").alias("paths"), F.max("age")),
    people.join(towns, "name"),
    people.join(towns, ["name"], "left"),
]:
    frame.explain(True)

wide = spark.range(3).select([(F.col("id") % n).alias(f"remainder_of_{n}") for n in range(2, 9)])
wide.distinct().explain()
wide.dropDuplicates(["remainder_of_8", "remainder_of_3", "remainder_of_2"]).explain()
wide.dropDuplicates(wide.columns[:5]).explain()
wide.write.saveAsTable("wide")
spark.table("wide").explain()
