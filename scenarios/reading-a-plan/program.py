from pyspark.sql import Window
from pyspark.sql import functions as F

second_window_by = "shop"  # knob "shop", "item"

spark.conf.set("spark.sql.shuffle.partitions", 3)
spark.conf.set("spark.sql.adaptive.enabled", False)
rows = [("north", "tea", 3, "cash"), ("south", "tea", 5, "card"),
        ("north", "jam", 4, "card"), ("south", "jam", 1, "cash"),
        ("north", "oat", 6, "cash"), ("south", "oat", 2, "card")]
sales = spark.createDataFrame(
    rows, "shop string, item string, sold long, paid string"
)

by_shop = Window.partitionBy("shop").orderBy("sold")
other = Window.partitionBy(second_window_by).orderBy("paid")
ranked = (
    sales.withColumn("rank", F.rank().over(by_shop))
    .withColumn("running", F.sum("sold").over(other))
)
print(len(ranked.collect()))

totals = (
    sales.groupBy("shop")
    .agg(F.sum("sold").alias("total"))
    .where("shop = 'north'")
)
print(totals.collect())
