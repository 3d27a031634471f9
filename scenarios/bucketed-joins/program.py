case = "alike"  # knob "alike", "one side", "other count", "other type"

spark.conf.set("spark.sql.shuffle.partitions", 6)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)

key = "cast(id % 12 as int)" if case == "other type" else "id % 12"
orders = spark.range(0, 120, 1, 2).selectExpr(key + " as item")
orders.write.bucketBy(4, "item").saveAsTable("orders")

writer = spark.range(0, 12, 1, 1).toDF("item").write
if case != "one side":
    writer = writer.bucketBy(8 if case == "other count" else 4, "item")
writer.saveAsTable("items")

joined = spark.table("orders").join(spark.table("items"), "item")
print(len(joined.collect()))
