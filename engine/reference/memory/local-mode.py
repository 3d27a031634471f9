# In local mode an executor's memory is checked, and then not used.
# case: size = "1m"
# case: size = "500m"
# case: size = "16g"
from pyspark.sql import SparkSession

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.memory.fraction", 0.004)
builder = builder.config("spark.executor.memory", size)
spark = builder.getOrCreate()

print(spark.range(0, 60000, 1, 1).selectExpr("sha2(string(id), 512)").cache().count())
print(spark.range(0, 8000, 1, 1).selectExpr("sha2(string(id + 1), 512)").cache().count())
