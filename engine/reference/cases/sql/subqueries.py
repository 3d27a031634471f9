from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
staff = spark.createDataFrame([(1, "Ada", 10, 5.0), (2, "Bo", 20, 7.5), (3, "Cy", 10, 1.0), (4, "Di", None, 2.0), (5, "Ed", 40, None)], ["id", "name", "dept", "pay"])
depts = spark.createDataFrame([(10, "Research"), (20, "Sales"), (30, "Legal")], ["dept", "title"])
staff.createOrReplaceTempView("staff")
depts.createOrReplaceTempView("depts")
for query in (
    "select name from staff where dept not in (select dept from depts)",
    "select name from staff s where not exists (select 1 from depts d where d.dept = s.dept)",
    "select name from staff s where pay > 6 or exists (select 1 from depts d where d.dept = s.dept)",
    "select name from staff where pay > (select avg(pay) from staff)",
    "select name from staff s where pay >= (select max(pay) from staff t where t.dept = s.dept)",
    "select title, (select count(*) from staff s where s.dept = d.dept) as n from depts d",
):
    print(spark.sql(query).collect())
