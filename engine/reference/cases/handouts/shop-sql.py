from pyspark.sql import SparkSession, Row
from decimal import Decimal
import datetime as dt

spark = SparkSession.builder.getOrCreate()
Item = Row("sku", "kind", "price", "added")
spark.createDataFrame([Item("a1", "tea", Decimal("3.50"), dt.date(2022, 5, 1)), Item("a2", "tea", Decimal("4.25"), dt.date(2022, 6, 9)),
                       Item("b1", "cup", Decimal("9.99"), dt.date(2023, 1, 31)), Item("c1", None, Decimal("0.10"), None)]).createOrReplaceTempView("items")
spark.sql("CREATE OR REPLACE TEMP VIEW sales AS SELECT * FROM VALUES ('a1', 2, 'N'), ('a1', 1, 'S'), ('b1', 4, 'N'), ('zz', 1, 'S'), ('a2', 7, 'N') AS t(sku, qty, region)")

for query in [
    "SELECT kind, SUM(price * qty), AVG(qty), COUNT(DISTINCT region) FROM items JOIN sales USING (sku) GROUP BY 1 ORDER BY 2 DESC",
    "select * from items natural full join sales order by sku, region",
    "SELECT region, kind, sum(qty) q, grouping_id() g FROM sales s LEFT JOIN items i ON s.sku = i.sku GROUP BY ROLLUP (region, kind) ORDER BY g, region, kind",
    "SELECT sku, qty, qty / sum(qty) OVER (PARTITION BY region) AS share, dense_rank() OVER w, first_value(sku) OVER w FROM sales WINDOW w AS (ORDER BY qty DESC, sku) ORDER BY sku, qty",
    "SELECT sku FROM items EXCEPT SELECT sku FROM sales",
    "SELECT sku, (SELECT max(qty) FROM sales WHERE sales.sku = items.sku) AS most FROM items ORDER BY most DESC NULLS LAST",
    "SELECT * FROM items WHERE price > (SELECT avg(price) FROM items) AND sku NOT IN (SELECT sku FROM sales WHERE region = 'S') ORDER BY ALL",
    "SELECT region, count(*) FILTER (WHERE qty > 1) big, max_by(sku, qty), bool_or(qty > 5), count_if(qty = 1) FROM sales GROUP BY ALL ORDER BY region",
    "SELECT sku || '-' || nvl(kind, '?'), added + INTERVAL 1 MONTH, year(added) * 100 + month(added), CAST(price AS INT), try_divide(1, 0), 7 div 2, -7 % 3 FROM items",
    "SELECT * EXCEPT (added, price) FROM items WHERE kind LIKE 't%' OR kind IS NULL LIMIT 2 OFFSET 1",
    "WITH t AS (SELECT region, sum(qty) AS total FROM sales GROUP BY region) SELECT a.region, b.region, a.total - b.total FROM t a, t b WHERE a.total > b.total",
    "SELECT * FROM (SELECT region, sku, qty FROM sales) PIVOT (sum(qty) FOR region IN ('N', 'S')) ORDER BY sku",
    "SELECT sku, part FROM items LATERAL VIEW explode(split(sku, '')) p AS part WHERE part <> '' AND kind = 'cup'",
    "SELECT qty * 2 AS twice, twice + 1 AS more FROM sales SORT BY qty LIMIT 0",
    "SELECT transform(sequence(1, qty), x -> x * x), aggregate(sequence(1, qty), 0, (a, x) -> a + x) FROM sales WHERE qty BETWEEN 2 AND 4",
    "SELECT typeof(price), typeof(price / 3), price / 3, round(price, 1), ceil(price), lpad(sku, 4, '0'), initcap(kind), if(price > 4, 'dear', 'cheap') FROM items",
    "DESCRIBE items", "SHOW TABLES",
]:
    spark.sql(query).show(truncate=False)
spark.sql("SELECT * FROM sales WHERE qty > :least", args={"least": 3}).show()
spark.sql("SELECT count(*) FROM {t}", t=spark.table("sales")).show()
