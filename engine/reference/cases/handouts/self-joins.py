from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.config("spark.sql.shuffle.partitions", 3).getOrCreate()
staff = spark.createDataFrame(
    [("Ada", "Sales", "Oslo", 900, 34), ("Bo", "Sales", "Oslo", 860, 56), ("Cy", "Sales", "Rome", 810, 30),
     ("Di", "Legal", "Rome", 900, 24), ("Ed", "Legal", None, 990, 40), ("Flo", "Press", "Rome", None, 25)],
    ["name", "dept", "city", "pay", "age"],
)
oldest = staff.groupBy("dept").agg(F.max("age").alias("most"))
names, ages = staff.select("name", "dept"), staff.select("name", "age")
for attempt in [
    lambda: staff.join(oldest, staff.dept == oldest.dept).drop(oldest.dept),
    lambda: staff.join(oldest, staff.dept == oldest.dept).drop(staff.dept),
    lambda: staff.join(oldest, (staff.dept == oldest.dept) & (staff.age == oldest.most)).select(staff["*"]),
    lambda: staff.join(oldest, "dept").filter(staff.age == oldest.most).drop(staff.age, oldest.most),
    lambda: staff.join(staff.where("age > 30"), "name", "left_semi").drop(staff.age),
    lambda: oldest.join(staff, "dept").select(staff.name),
    lambda: names.join(ages, (names.name == ages.name) & (ages.age > 30)).select("dept", "age"),
    lambda: names.join(ages, "name").select(ages.age),
    lambda: names.join(ages, "name").select(ages["*"]),
    lambda: names.join(ages, "name").drop(ages.age),
    lambda: staff.join(staff, staff.age == 34).groupBy().count(),
]:
    try:
        attempt().sort(1).show()
    except Exception as error:
        print(type(error).__name__)
