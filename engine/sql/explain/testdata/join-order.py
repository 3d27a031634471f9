spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.conf.set("spark.sql.cbo.enabled", True)
spark.conf.set("spark.sql.cbo.joinReorder.enabled", True)
tables = {
    "sales": spark.range(0, 300, 1, 1).selectExpr("id % 30 as s_item", "id % 20 as s_shop", "id % 12 as s_day"),
    "items": spark.range(0, 30, 1, 1).selectExpr("id as i_item", "id % 6 as i_kind"),
    "shops": spark.range(0, 20, 1, 1).selectExpr("id as h_shop", "id % 10 as h_town"),
    "days": spark.range(0, 12, 1, 1).selectExpr("id as d_day", "id % 3 as d_shift"),
    "kinds": spark.range(0, 6, 1, 1).selectExpr("id as k_kind", "concat('kind ', id) as k_name"),
}
for name, rows in tables.items():
    rows.write.saveAsTable(name)
three = "select {} i_kind from sales join items on s_item = i_item join shops on s_shop = h_shop where h_town = 1"
spark.sql(three.format("")).explain()
for name in tables:
    spark.sql(f"analyze table {name} compute statistics for all columns")
five = """select k_name, h_town from sales join days on s_day = d_day join shops on s_shop = h_shop
    join items on s_item = i_item join kinds on i_kind = k_kind where {}"""
for query in (
    three.format(""),
    three.format("/*+ merge(items) */"),
    "select * from sales, shops, items where s_item = i_item and s_shop = h_shop and h_town = 1",
    five.format("k_name = 'kind 1'"),
    five.format("h_town < 2 and d_shift = 0"),
    five.format("true"),
):
    spark.sql(query).explain()
spark.conf.set("spark.sql.cbo.joinReorder.dp.threshold", 4)
spark.sql(five.format("k_name = 'kind 1'")).explain()
spark.sql("describe extended sales s_item").show()
