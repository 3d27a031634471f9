from pyspark.sql import Row, SparkSession, Window
from pyspark.sql import functions as F

spark = SparkSession.builder.config("spark.sql.shuffle.partitions", 3).getOrCreate()
staff = spark.createDataFrame(
    [(1, "Ada", 10, 5200.0, None), (2, "Bo", 20, 3100.5, 1), (3, "Cy", 10, None, 1), (4, "Di", None, 4000.0, 2), (5, "Ed", 20, 3100.5, 2)],
    ["id", "name", "dept", "pay", "boss"],
)
depts = spark.createDataFrame([(10, "Research"), (20, "Sales"), (30, "Legal")], "dept long, title string")
staff.createOrReplaceTempView("staff")
depts.createOrReplaceTempView("depts")
for query in [
    "SELECT dept, count(*), max(pay) top FROM staff GROUP BY 1 HAVING count(*) > 1 AND min(id) > 0 ORDER BY top DESC",
    "SELECT DISTINCT dept FROM staff ORDER BY dept NULLS LAST",
    "SELECT id % 2 AS odd, sum(pay) FROM staff GROUP BY odd ORDER BY odd",
    "SELECT dept, avg(pay) FROM staff GROUP BY ALL ORDER BY 1",
    "SELECT id + 1 AS next, next * 2 FROM staff WHERE name NOT LIKE 'A%' AND id NOT IN (3, 4) ORDER BY id LIMIT 1 OFFSET 1",
    "SELECT name FROM staff WHERE pay > (SELECT avg(pay) FROM staff) ORDER BY name",
    "SELECT name FROM staff s WHERE pay = (SELECT max(pay) FROM staff WHERE dept = s.dept) ORDER BY name",
    "SELECT title, (SELECT count(*) FROM staff s WHERE s.dept = d.dept) AS n FROM depts d ORDER BY title",
    "SELECT title FROM depts d WHERE NOT EXISTS (SELECT 1 FROM staff WHERE staff.dept = d.dept)",
    "SELECT title FROM depts WHERE dept NOT IN (SELECT dept FROM staff)",
    "SELECT title FROM depts WHERE dept = 10 OR dept NOT IN (SELECT dept FROM staff)",
    "SELECT name, (SELECT title FROM depts d WHERE d.dept = s.dept) AS title FROM staff s ORDER BY id",
    "SELECT title FROM depts WHERE dept = 30 OR dept IN (SELECT dept FROM staff WHERE id = 1) ORDER BY 1",
    "SELECT e.name, b.name FROM staff e LEFT JOIN staff b ON e.boss = b.id ORDER BY e.id",
    "SELECT * FROM staff NATURAL JOIN depts ORDER BY id",
    "SELECT d.*, s.name FROM staff s JOIN depts d USING (dept) ORDER BY s.name",
    "SELECT s.name, title FROM staff s, depts d WHERE s.dept = d.dept AND id < 3 ORDER BY 1",
    "WITH paid AS (SELECT * EXCEPT (boss) FROM staff WHERE pay IS NOT NULL) SELECT a.name, b.name FROM paid a JOIN paid b ON a.pay = b.pay AND a.id < b.id",
    "SELECT dept FROM staff UNION SELECT dept FROM depts ORDER BY dept",
    "SELECT * FROM VALUES (1, 'a'), (2.5, NULL) AS t(n, s)",
    "SELECT name, letter FROM staff LATERAL VIEW explode(split(name, '')) t AS letter WHERE id = 1",
    "SELECT name, dense_rank() OVER w AS place, sum(pay) OVER (PARTITION BY dept) FROM staff WINDOW w AS (ORDER BY pay DESC) ORDER BY id",
    "SELECT dept, sum(id), sum(sum(id)) OVER () AS total FROM staff GROUP BY dept ORDER BY dept",
    "SELECT dept, boss, count(*) FROM staff GROUP BY GROUPING SETS ((dept), (boss)) ORDER BY 1, 2, 3",
    "SELECT * FROM (SELECT dept, boss, id FROM staff) PIVOT (sum(id) FOR boss IN (1 AS first, 2)) ORDER BY dept",
    "SELECT CASE dept WHEN 10 THEN 'r' ELSE 'other' END, CAST(pay AS INT), count(*) FILTER (WHERE id > 2) FROM staff GROUP BY 1, 2 ORDER BY 1, 2",
    "SELECT id, 1, 'a', 1.50, DATE '2024-01-31', NULL, TRUE, 'a' || 'b' FROM range(1, 3)",
]:
    spark.sql(query).show()
spark.sql("SELECT name FROM staff WHERE id = :id OR name = :name ORDER BY id", args={"id": 1, "name": "Bo"}).show()
spark.sql("SELECT ? + ? AS total", args=[1, 2]).show()
spark.sql("SELECT {rows.name} FROM {rows} WHERE name = {who}", rows=staff, who="Cy").show()
