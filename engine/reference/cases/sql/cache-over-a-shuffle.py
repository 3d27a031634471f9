# A cached plan that has a shuffle of its own.
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
counts = spark.range(0, 100, 1, 2).groupBy((F.col("id") % 9).alias("k")).count().cache()
print(counts.collect())
print(counts.rdd.getNumPartitions())
print(counts.where("k > 3").collect())
print(counts.groupBy("k").agg(F.sum("count")).collect())
plain = spark.range(0, 30, 1, 3).withColumn("k", F.col("id") % 4).cache()
print(plain.limit(2).collect())
print(plain.groupBy("k").count().collect())
print(plain.groupBy("id").count().limit(3).collect())
