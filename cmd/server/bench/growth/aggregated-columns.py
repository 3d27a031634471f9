from pyspark.sql import functions as F

N = 5000
table = spark.range(100).withColumn("k", F.col("id") % 3)
sums = table.groupBy("k").agg(*[F.sum(F.col("id") + i).alias(f"s{i}") for i in range(N)])
print(sum(sum(row) for row in sums.collect()))
