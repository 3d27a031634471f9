# A block never evicts one of its own RDD, so the first partitions stay.
# case: fraction = 0.1
# case: fraction = 0.0125
# case: fraction = 0.001
from pyspark.sql import SparkSession

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.memory.fraction", fraction)
spark = builder.getOrCreate()
sc = spark.sparkContext

texts = sc.parallelize(range(6), 6).flatMap(lambda i: [f"{i} {j}".zfill(640) for j in range(5000)]).cache()
print(texts.count(), texts.count())
