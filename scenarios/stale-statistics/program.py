import tempfile

from pyspark.sql import functions as F

analyze_again = False  # knob

spark.conf.set("spark.sql.shuffle.partitions", 4)
spark.conf.set("spark.sql.cbo.enabled", True)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", "1kb")
folder = tempfile.mkdtemp() + "/items"
spark.range(0, 10, 1, 1).write.option("path", folder).saveAsTable("items")
spark.sql("analyze table items compute statistics")

# Another program adds rows to the table's folder.
spark.range(10, 2000, 1, 1).write.mode("append").parquet(folder)
spark.sql("refresh table items")
if analyze_again:
    spark.sql("analyze table items compute statistics")

orders = spark.range(0, 3000, 1, 2).select((F.col("id") % 1000).alias("id"))
print(len(orders.join(spark.table("items"), "id").collect()))
