spark.conf.set("spark.sql.shuffle.partitions", 3)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.range(0, 60, 1, 2).selectExpr("id % 7 as item", "id % 5 as shop", "id as paid").createOrReplaceTempView("sales")
spark.range(0, 7, 1, 2).selectExpr("6 - id as item", "id % 2 as kind").createOrReplaceTempView("items")
spark.range(0, 5, 1, 2).selectExpr("4 - id as shop", "id % 2 as town").createOrReplaceTempView("shops")
for query in (
    # A scalar subquery joins the one table that it reads.
    """select town, paid from sales s, shops h where s.shop = h.shop
       and paid > (select avg(paid) * 1.7 from sales t where t.item = s.item)""",
    # So do several EXISTS, in the order written.
    """select paid from items i, sales s where i.item = s.item and exists (select 1 from shops where shop = i.item)
       and (exists (select 1 from shops where town = i.item) or exists (select 1 from shops where shop = i.kind + 3))""",
    # IN is copied to an equal column.
    "select kind, paid from sales s, items i where s.item = i.item and s.item in (select town from shops)",
    # An equality that both halves of an OR hold is the subquery's key.
    """select item from items i where 0 <
       (select count(*) from sales s where s.item = i.item and paid < 3 or s.item = i.item and paid > 58)""",
    # Joins are ordered before such an equality is found.
    """select paid from sales s, items i, shops h where s.shop = h.shop
       and (s.item = i.item and kind = 0 and paid < 9 or s.item = i.item and kind = 1 and paid > 55)""",
    # What is left of a union needs no projection of its own.
    """with totals as (select item as k, sum(paid) as total, 'item' as what from sales group by item
       union all select shop, sum(paid), 'shop' from sales group by shop)
       select a.k, b.total from totals a, totals b where a.k = b.k and a.what = 'item' and b.what = 'shop' and b.total > 350""",
    # A join on a window's key finds its input sorted.
    """select shop from shops where shop in (select item from
       (select item as item, rank() over (partition by item order by sum(paid)) as place from sales group by item) where place < 3)""",
):
    print(sorted(spark.sql(query).collect()))
