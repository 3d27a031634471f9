from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.config("spark.sql.shuffle.partitions", 3).getOrCreate()
staff = spark.createDataFrame(
    [("Ada", "Sales", "Oslo", 900, 34), ("Bo", "Sales", "Oslo", 860, 56), ("Cy", "Sales", "Rome", 810, 30),
     ("Di", "Legal", "Rome", 900, 24), ("Ed", "Legal", None, 990, 40), ("Flo", "Press", "Rome", None, 25)],
    ["name", "dept", "city", "pay", "age"],
)
staff.createOrReplaceTempView("staff")
for query in [
    "select name from staff s where 1 = (select count(distinct pay) from staff x where x.pay > s.pay) order by 1",
    "select name, (select sum(pay) from staff x where x.age <= s.age) so_far from staff s order by 1",
    "select name, (select max(age) from staff x where x.dept = s.dept and x.pay < s.pay) top from staff s order by 1",
    "select name, (select count(*) from staff x where x.city <> s.city or s.city is null) away from staff s order by 1",
    "select name from staff s where pay in (select max(pay) from staff x where x.age < s.age group by dept) order by 1",
    "select name, case when name in (select name from staff where age > 35) then 1 else 0 end from staff order by 1",
    "select name from staff where (dept, city) in (('Sales', 'Oslo'), ('Legal', 'Rome')) order by 1",
    "select name from staff where (age, pay) > (34, 1)",
    "select dept, city, grouping_id(), count(*) from staff group by dept, rollup(city) order by 1, 2, 3",
    "select dept, city, grouping_id(), count(*) from staff group by rollup((dept, city), (age + 1) % 2) order by 1, 2, 3, 4",
    "select dept, city, grouping_id(), count(*) from staff group by grouping sets (rollup(dept), city, ()) order by 1, 2, 3",
    "select dept, count(*) from staff group by dept, cube(dept) order by 1",
    "select sum(age) over (order by age rows between 2 preceding and 1 preceding) from staff",
    "select sum(age) over (order by age range 5 preceding) from staff",
    "select sum(age) over (order by int(age) range between 2 preceding and 1 following) total from staff",
    "select sum(age) filter (where dept = 'Sales') over () from staff",
    "select decode(city, 'Oslo', 'north', null, '?', 'south'), decode(age, 34, 1) from staff",
    "select name from staff distribute by dept sort by age",
]:
    try:
        spark.sql(query).show(30, truncate=False)
    except Exception as error:
        print(type(error).__name__)

spark.sql("create temp view digits as values (1), (2)")
spark.sql("cache table digits")
print(spark.catalog.isCached("digits"))
spark.sql("clear cache")
print(spark.catalog.isCached("digits"))
