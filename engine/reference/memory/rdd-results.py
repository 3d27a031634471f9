# The limit on what a job's tasks send to the driver. Zero is none.
# case: limit, rows = "1m", 4000
# case: limit, rows = "1m", 600
# case: limit, rows = "0", 4000
from pyspark.sql import SparkSession

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.driver.maxResultSize", limit)
spark = builder.getOrCreate()
sc = spark.sparkContext

print(len(sc.parallelize(range(rows), 4).map(lambda i: str(i).zfill(640)).collect()))
