# The limit on a broadcast is on its hash table, which takes whole pages.
# case: limit, key, rows = "4m", "long", 1000
# case: limit, key, rows = "4m", "long", 50000
# case: limit, key, rows = "64m", "long", 50000
# case: limit, key, rows = "1m", "string", 1000
# case: limit, key, rows = "64m", "string", 1000
from pyspark.sql import SparkSession, functions as F

builder = SparkSession.builder.master("local[4]")
builder = builder.config("spark.sql.maxBroadcastTableSize", limit)
spark = builder.getOrCreate()

texts = spark.range(0, rows, 1, 2).withColumn("text", F.lpad(F.col("id").cast("string"), 200, "x")).withColumn("key", F.col("id").cast(key))
wanted = spark.range(0, 100, 1, 2).select(F.col("id").cast(key).alias("key"))
print(wanted.join(F.broadcast(texts), "key").agg(F.sum(F.length("text"))).first()[0])
