# A hash join's table cannot spill, and a merge join's sorts can.
# case: hint, key, rows = "shuffle_hash", "long", 8000
# case: hint, key, rows = "shuffle_hash", "long", 150000
# case: hint, key, rows = "shuffle_hash", "string", 8000
# case: hint, key, rows = "shuffle_hash", "string", 150000
# case: hint, key, rows = "merge", "long", 8000
# case: hint, key, rows = "merge", "long", 150000
from pyspark.sql import SparkSession, functions as F

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.memory.fraction", 0.02)
builder = builder.config("spark.sql.shuffle.partitions", 1)
builder = builder.config("spark.sql.adaptive.enabled", "false")
spark = builder.getOrCreate()

texts = spark.range(0, rows, 1, 2).withColumn("text", F.lpad(F.col("id").cast("string"), 200, "x")).withColumn("key", F.col("id").cast(key))
wanted = spark.range(0, 1000, 1, 2).select(F.col("id").cast(key).alias("key"))
print(wanted.join(texts.hint(hint), "key").agg(F.sum(F.length("text"))).first()[0])
