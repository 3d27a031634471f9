# One key's values must be in the heap together, however often they were spilled. Record this alone.
# case: keys = 1000
# case: keys = 1
from pyspark.sql import SparkSession

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.driver.memory", "480m")
builder = builder.config("spark.memory.fraction", 0.1)
spark = builder.getOrCreate()
sc = spark.sparkContext

photo = "x" * 100000
photos = sc.parallelize(range(10000), 10).map(lambda i: (i % keys, photo))
print(photos.groupByKey(1).count())
