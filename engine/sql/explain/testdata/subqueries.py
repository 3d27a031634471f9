spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.range(0, 60, 1, 2).selectExpr("id % 7 as item", "id % 5 as shop", "id as paid").write.saveAsTable("sales")
spark.range(0, 7, 1, 1).selectExpr("id as item", "id % 2 as kind").write.saveAsTable("items")
spark.range(0, 5, 1, 1).selectExpr("id as shop", "id % 2 as town").write.saveAsTable("shops")
spark.range(0, 5, 1, 1).selectExpr("cast(id as decimal(7, 2)) as price").write.saveAsTable("prices")
for query in (
    "select item from sales where paid > (select max(item) from items)",
    "select paid, sum(shop) as total, avg(sum(shop)) over (partition by paid) as mean from sales group by paid",
    "select * from prices where price >= 62 and price in (3, 70) and 90 > price",
    "select * from items, lateral (select item + 1 as next)",
    "select kind, paid from items i, lateral (select paid from sales s where s.item = i.item)",
):
    spark.sql(query).explain()
