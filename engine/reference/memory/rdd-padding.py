# PySpark compresses its cached pickles unless it is told not to.
# case: settings = {}
# case: settings = {"spark.rdd.compress": "false"}
from pyspark.sql import SparkSession

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.memory.fraction", 0.004)
for key, text in settings.items():
    builder = builder.config(key, text)
spark = builder.getOrCreate()
sc = spark.sparkContext

print(sc.parallelize(range(20000), 1).map(lambda i: str(i).zfill(640)).cache().count())
