case = "analyzed"  # knob "analyzed", "not analyzed", "rule off"

spark.conf.set("spark.sql.shuffle.partitions", 4)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.conf.set("spark.sql.adaptive.enabled", False)
spark.conf.set("spark.sql.cbo.enabled", True)
reorder = case != "rule off"
spark.conf.set("spark.sql.cbo.joinReorder.enabled", reorder)

for name, rows, columns in [
    ("sales", 600, ["id % 30 as item", "id % 20 as shop"]),
    ("items", 30, ["id as item"]),
    ("shops", 20, ["id as shop", "id % 10 as town"]),
]:
    made = spark.range(0, rows, 1, 1).selectExpr(*columns)
    made.write.saveAsTable(name)
    if case != "not analyzed":
        spark.sql(f"""analyze table {name}
            compute statistics for all columns""")

query = """select * from sales
    join items using (item) join shops using (shop)
    where town = 3"""
print(len(spark.sql(query).collect()))
