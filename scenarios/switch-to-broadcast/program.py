from pyspark.sql import functions as F

regions = 1  # knob 1..10: regions kept

spark.conf.set("spark.sql.shuffle.partitions", 4)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", "1kb")
orders = spark.range(0, 2000, 1, 3).select(
    F.col("id").alias("order"), (F.col("id") % 500).alias("customer")
)
customers = spark.range(0, 500, 1, 2).select(
    (F.col("id") + 1).alias("customer"), (F.col("id") % 50).alias("region")
)

local = customers.where(F.col("region") < regions)
print(len(orders.join(local, "customer").collect()))
