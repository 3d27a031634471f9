from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
trips = spark.range(0, 1000, 1, 4).select(
    F.col("id").alias("trip"), (F.col("id") % 3).alias("zone")
)
zones = spark.createDataFrame(
    [(0, "centre"), (1, "harbour"), (2, "airport")], "zone long, name string"
)

named = trips.join(zones, "zone")
print(len(named.collect()))
