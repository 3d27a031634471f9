from pyspark.sql import functions as F

products = 40  # knob 20..2000 step 20

spark.conf.set("spark.sql.shuffle.partitions", 4)
spark.conf.set("spark.sql.adaptive.enabled", False)
orders = spark.range(0, 2000, 1, 4).select(
    (F.col("id") % products).alias("product"), F.col("id").alias("order")
)
catalogue = spark.range(0, products, 1, 2).select(
    (products - 1 - F.col("id")).alias("product")
)

for hint in ["merge", "shuffle_hash", "broadcast"]:
    print(hint, len(orders.join(catalogue.hint(hint), "product").collect()))
