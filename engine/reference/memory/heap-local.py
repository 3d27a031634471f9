# In local mode the tasks have the driver's memory. Record this alone, since a JVM keeps its heap.
# case: rows = 60000
# case: rows = 500000
from pyspark.sql import SparkSession

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.memory.fraction", 0.004)
builder = builder.config("spark.driver.memory", "6g")
spark = builder.getOrCreate()

print(spark.range(0, rows, 1, 1).selectExpr("sha2(string(id), 512)").cache().count())
