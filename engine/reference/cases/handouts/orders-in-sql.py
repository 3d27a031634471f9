orders = spark.read.format("csv").load("data/orders.csv", header=True, inferSchema=True)
orders.createOrReplaceTempView("orders")
orders.createOrReplaceGlobalTempView("all_orders")
print([t.name for t in spark.catalog.listTables()], spark.catalog.currentDatabase())

spark.sql("""
    SELECT product, COUNT(*) AS orders, SUM(quantity * unit_price) AS revenue,
           COUNT(DISTINCT customer) buyers
    FROM orders
    GROUP BY product
    HAVING COUNT(*) > 3   -- leave out the rare ones
    ORDER BY revenue DESC
""").show()

threshold = 60
spark.sql(f"""
    with spend as (select customer, month(ordered_at) m, sum(quantity * unit_price) total from orders group by 1, 2)
    select customer, m, total,
           case when total >= {threshold} then 'high' when total >= 20 then 'mid' else 'low' end as band
    from spend where total > (select avg(total) from spend) order by m, total desc, customer limit 6
""").show()
spark.sql("select distinct customer from global_temp.all_orders where product like 'p%' and quantity in (1, 2, 3) order by 1").show()
spark.udf.register("initial", lambda s: s[0].upper())
spark.sql("SELECT initial(product) AS i, max(quantity), round(avg(unit_price), 2) FROM orders GROUP BY i ORDER BY i").show()
spark.table("orders").where("hour(ordered_at) < 9").show(3)
