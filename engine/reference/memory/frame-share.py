# Tasks that run at once share the memory.
# case: cores, fraction = 1, 0.07
# case: cores, fraction = 8, 0.07
from pyspark.sql import SparkSession, functions as F

builder = SparkSession.builder.master(f"local[{cores}]")
builder = builder.config("spark.memory.fraction", fraction)
spark = builder.getOrCreate()

rows = 8 * 80000
texts = spark.range(0, rows, 1, 8).withColumn("text", F.lpad(F.col("id").cast("string"), 200, "x"))
ranked = texts.sortWithinPartitions(F.desc("text")).withColumn("place", F.monotonically_increasing_id() % 7)
print(ranked.agg(F.sum(F.col("place") * F.col("id"))).first()[0])
