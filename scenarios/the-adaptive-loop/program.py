from pyspark.sql import functions as F

adaptive = True  # knob: adaptive execution

spark.conf.set("spark.sql.adaptive.enabled", adaptive)
spark.conf.set("spark.sql.shuffle.partitions", 8)
visits = spark.range(0, 300, 1, 3).select(
    (F.col("id") * F.col("id") % 23).alias("user")
)

per_user = visits.groupBy("user").agg(F.count("*").alias("visits"))
histogram = per_user.groupBy("visits").count()
print(sorted(histogram.collect()))
