# A window sorts, and then holds each of its partitions.
# case: fraction, rows = 0.01, 5000
# case: fraction, rows = 0.01, 80000
# case: fraction, rows = 0.2, 80000
from pyspark.sql import SparkSession, Window, functions as F

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.memory.fraction", fraction)
builder = builder.config("spark.sql.shuffle.partitions", 1)
spark = builder.getOrCreate()

texts = spark.range(0, rows, 1, 2).withColumn("text", F.lpad(F.col("id").cast("string"), 200, "x"))
ranked = texts.withColumn("place", F.row_number().over(Window.partitionBy(F.col("id") % 2).orderBy("text")))
print(ranked.agg(F.sum(F.col("place") * F.length("text"))).first()[0])
