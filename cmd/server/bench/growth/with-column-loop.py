from pyspark.sql import functions as F

N = 2000
table = spark.range(10)
for i in range(N):
    table = table.withColumn(f"c{i}", F.col("id") + i)
print(sum(table.collect()[-1]))
