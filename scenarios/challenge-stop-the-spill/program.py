from pyspark.sql import SparkSession, Window, functions as F

spark = SparkSession.builder.config("spark.memory.fraction", 0.01).getOrCreate()
spark.conf.set("spark.sql.shuffle.partitions", 2)
spark.conf.set("spark.sql.adaptive.enabled", False)
reviews = spark.range(0, 24000, 1, 2).select(
    "id",
    (F.col("id") % 100).alias("shop"),
    F.repeat(F.lit("good "), (F.col("id") % 7 * 40 + 80).cast("int")).alias("text"),
)

# How many reviews are longer than their shop's previous one?
order = Window.partitionBy("shop").orderBy("id")
pairs = reviews.withColumn("previous", F.lag("text").over(order))
print(pairs.where(F.length("text") > F.length("previous")).count())
