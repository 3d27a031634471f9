from pyspark.sql import functions as F

condition = "day = 5"  # knob "day = 5", "day >= 4", "amount = 5"

sales = spark.range(0, 700, 1, 1).select(
    (F.col("id") % 7).alias("day"), (F.col("id") % 50).alias("amount")
)
sales.write.partitionBy("day").saveAsTable("sales")

print(len(spark.table("sales").where(condition).collect()))
