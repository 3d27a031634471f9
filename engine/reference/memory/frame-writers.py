# Up to 200 reducers, a writer holds nothing. Operators that stream never spill.
# case: rows, reducers = 80000, 200
# case: rows, reducers = 80000, 201
# case: rows, reducers = 10000, 201
from pyspark.sql import SparkSession, functions as F

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.memory.fraction", 0.01)
builder = builder.config("spark.sql.adaptive.enabled", "false")
spark = builder.getOrCreate()

texts = spark.range(0, rows, 1, 1).withColumn("text", F.lpad(F.col("id").cast("string"), 200, "x"))
print(texts.repartition(reducers, "id").select("text", F.spark_partition_id().alias("to")).agg(F.sum(F.length("text") + F.col("to"))).first()[0])
