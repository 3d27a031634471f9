# A sort within one partition.
# case: fraction, rows = 0.01, 10000
# case: fraction, rows = 0.01, 80000
# case: fraction, rows = 0.1, 80000
# case: fraction, rows = 0.00005, 100
from pyspark.sql import SparkSession, functions as F

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.memory.fraction", fraction)
spark = builder.getOrCreate()

texts = spark.range(0, rows, 1, 1).withColumn("text", F.lpad(F.col("id").cast("string"), 200, "x"))
ranked = texts.sortWithinPartitions(F.desc("text")).withColumn("place", F.monotonically_increasing_id())
print(ranked.agg(F.sum(F.col("place") * F.col("id"))).first()[0])
