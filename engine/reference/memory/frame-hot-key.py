# More partitions shrink every table but that of the hot key, whose task runs alone in the end.
# case: hot, fraction = 0, 0.02
# case: hot, fraction = 150000, 0.02
# case: hot, fraction = 150000, 0.3
from pyspark.sql import SparkSession, functions as F

builder = SparkSession.builder.master("local[2]")
builder = builder.config("spark.memory.fraction", fraction)
builder = builder.config("spark.sql.shuffle.partitions", 64)
builder = builder.config("spark.sql.adaptive.enabled", "false")
spark = builder.getOrCreate()

rows = 160000
texts = spark.range(0, rows, 1, 2).withColumn("text", F.lpad(F.col("id").cast("string"), 200, "x")).withColumn("key", F.greatest("id", F.lit(hot)))
wanted = spark.range(0, rows, 100, 2).withColumnRenamed("id", "key")
print(wanted.join(texts.hint("shuffle_hash"), "key").agg(F.sum(F.length("text"))).first()[0])
