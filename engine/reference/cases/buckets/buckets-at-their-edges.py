from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 5)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
rows = spark.range(0, 120, 1, 2).selectExpr("id", "id % 24 as item", "cast(id % 3 as int) as day")
prices = spark.range(0, 24, 1, 1).selectExpr("id as item", "id * 3 as price")
rows.write.partitionBy("day").bucketBy(4, "item").sortBy("id").saveAsTable("orders")
prices.write.bucketBy(8, ["ITEM"]).saveAsTable("items")
spark.sql("create table names (item long, name string) using csv clustered by (item) sorted by (name asc) into 4 buckets")
spark.sql("insert into names select id, concat('n', id) from range(0, 12, 1, 1)")
spark.range(12, 24, 1, 1).selectExpr("id", "concat('m', id)").write.insertInto("names")
orders, items, names = (spark.table(name) for name in ("orders", "items", "names"))

print(sorted(orders.groupBy("item").count().select("item", F.spark_partition_id()).collect()))
print(sorted(orders.join(names, "item").where("id < 5").collect()))
print(sorted(orders.where("item in (7, 8) and day = 1").collect()))
print(len(orders.join(items, "item").collect()))
print(len(orders.join(rows, ["item", "day"]).collect()))
spark.conf.set("spark.sql.requireAllClusterKeysForCoPartition", False)
print(len(orders.join(rows, ["item", "day"]).collect()))
spark.conf.set("spark.sql.bucketing.coalesceBucketsInJoin.enabled", True)
print(sorted(orders.join(items, "item").where("id < 9").select("id", "price", F.spark_partition_id()).collect()))
print(items.cache().rdd.getNumPartitions())

print([column.isBucket for column in spark.catalog.listColumns("items")])
spark.sql("describe extended orders").where("col_name not in ('Created Time', 'Location')").show(30, False)
spark.sql("analyze table items compute statistics for columns price")
spark.sql("describe extended items price").show()
spark.sql("describe extended items item").show()
spark.sql("describe items price").show()
prices.write.mode("append").bucketBy(8, "item").saveAsTable("items")
print(spark.table("items").count())
for mistake in (
    lambda: prices.write.bucketBy(2, "item").parquet("out"),
    lambda: prices.write.bucketBy(8, "item").insertInto("items"),
    lambda: prices.write.sortBy("item").saveAsTable("other"),
    lambda: prices.write.bucketBy(0, "item").saveAsTable("other"),
    lambda: prices.write.bucketBy("2", "item"),
    lambda: prices.write.bucketBy(2, "cost").saveAsTable("other"),
    lambda: prices.write.bucketBy(2, "item", "item").saveAsTable("other"),
    lambda: prices.write.bucketBy(2, "item").partitionBy("item").saveAsTable("other"),
    lambda: prices.write.mode("append").saveAsTable("items"),
):
    try:
        mistake()
    except Exception as error:
        print(type(error).__name__)
