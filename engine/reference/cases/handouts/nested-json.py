from pyspark.sql import SparkSession
from pyspark.sql.functions import col, explode, explode_outer, size, struct, to_json, array_contains, concat_ws

spark = SparkSession.builder.appName("nested").getOrCreate()
events = spark.read.json("data/events.jsonl")
events.printSchema()
events.show(truncate=30)
good = events.where(col("id").isNotNull())
good.select("id", "user.*", size("items").alias("n")).show()
good.select("id", col("user.name"), explode("items").alias("item")).select("name", "item.sku", col("item")["n"]).show()
good.select(to_json(struct("id", "user")).alias("json")).show(truncate=False)

courses = spark.read.option("multiline", "true").json("data/courses.json")
print(courses.schema.simpleString())
courses.select("code", explode_outer("teachers"), courses.room.building).show()
courses.filter(array_contains(courses.teachers, "Lind")).select(concat_ws("/", "code", "teachers"), col("teachers")[0]).show()
