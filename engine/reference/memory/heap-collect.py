# Rows that are small on their way, and fill the driver's heap. Record this alone.
# case: rows = 100
# case: rows = 1000
from pyspark.sql import SparkSession

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.driver.memory", "480m")
spark = builder.getOrCreate()

print(len(spark.range(0, rows, 1, 10).selectExpr("id", "repeat('x', 1000000)").collect()))
