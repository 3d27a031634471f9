from pyspark.sql import SparkSession, functions as F

partitions = 1  # knob 1, 3, 12

# A small fraction lets a few rows fill the memory.
spark = SparkSession.builder.config("spark.memory.fraction", 0.005).getOrCreate()
orders = spark.range(0, 48000, 1, partitions).select(
    F.pmod(F.hash("id"), F.lit(500000)).alias("price"),
    F.lpad("id", 160, "-").alias("note"),
)
print(len(orders.sortWithinPartitions("price").collect()))
