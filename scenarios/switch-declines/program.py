from pyspark.sql import functions as F

partitions = 60  # knob 4..60 step 4
how = "inner"  # knob "inner", "right"

spark.conf.set("spark.sql.shuffle.partitions", partitions)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", "1kb")
orders = spark.range(0, 2000, 1, 2).select(
    F.col("id").alias("order"), (F.col("id") % 500).alias("customer")
)
customers = spark.range(0, 500, 1, 2).select(
    (F.col("id") + 1).alias("customer"), (F.col("id") % 200).alias("region")
)

few = customers.where("region = 7")
print(len(orders.join(few, "customer", how).collect()))
