# A sort evicts cached blocks, down to the share that is kept for them.
# case: share, rows = 0.0, 150000
# case: share, rows = 0.9, 150000
# case: share, rows = 0.0, 5000
from pyspark.sql import SparkSession, functions as F

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.memory.fraction", 0.02)
builder = builder.config("spark.memory.storageFraction", share)
spark = builder.getOrCreate()

print(spark.range(0, 45000, 1, 3).selectExpr("sha2(string(id), 512)").cache().count())
texts = spark.range(0, rows, 1, 1).withColumn("text", F.lpad(F.col("id").cast("string"), 200, "x"))
ranked = texts.sortWithinPartitions(F.desc("text")).withColumn("place", F.monotonically_increasing_id())
print(ranked.agg(F.sum(F.col("place") * F.col("id"))).first()[0])
