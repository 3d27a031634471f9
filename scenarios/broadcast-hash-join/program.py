from pyspark.sql import functions as F

shop_count = 20  # knob 20..200 step 20
how = "inner"  # knob "inner", "left", "right"

spark.conf.set("spark.sql.shuffle.partitions", 3)
spark.conf.set("spark.sql.adaptive.enabled", False)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", "1kb")
sales = spark.range(0, 600, 1, 3).select(
    (F.col("id") % 25).alias("shop"), F.col("id").alias("sale")
)
shops = spark.range(0, shop_count, 1, 1).select(F.col("id").alias("shop"))

print(len(sales.join(shops, "shop", how).collect()))
