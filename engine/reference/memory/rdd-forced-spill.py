# A spill after so many records, and the order in which the keys then come.
# case: most = 1000
# case: most = 10
from pyspark.sql import SparkSession

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.shuffle.spill.numElementsForceSpillThreshold", most)
spark = builder.getOrCreate()
sc = spark.sparkContext

print(sc.parallelize([(i * 37 % 101 - 50, i) for i in range(60)], 1).groupByKey(1).keys().collect())
