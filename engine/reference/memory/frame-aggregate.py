# A hash aggregate needs memory for its groups, and not for its rows.
# case: fraction, groups = 0.01, 100
# case: fraction, groups = 0.01, 30000
# case: fraction, groups = 0.01, 400000
# case: fraction, groups = 0.2, 400000
from pyspark.sql import SparkSession, functions as F

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.memory.fraction", fraction)
builder = builder.config("spark.sql.shuffle.partitions", 1)
builder = builder.config("spark.sql.adaptive.enabled", "false")
spark = builder.getOrCreate()

counts = spark.range(0, 400000, 1, 1).groupBy((F.col("id") * 7 % groups).alias("key")).count()
print(counts.agg(F.max("count"), F.count("key")).first())
