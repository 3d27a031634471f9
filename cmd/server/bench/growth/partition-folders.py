from pyspark.sql import functions as F

N = 5000
spark.range(N).withColumn("day", F.col("id")).write.mode("overwrite").partitionBy("day").parquet("days")
print(spark.read.parquet("days").agg(F.sum("day"), F.sum("id")).collect())
