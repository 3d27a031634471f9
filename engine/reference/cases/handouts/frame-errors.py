from pyspark.sql import Row, SparkSession, Window
from pyspark.sql import functions as F

spark = SparkSession.builder.config("spark.sql.shuffle.partitions", 3).getOrCreate()
staff = spark.createDataFrame(
    [(1, "Ada", 10, 5200.0, None), (2, "Bo", 20, 3100.5, 1), (3, "Cy", 10, None, 1), (4, "Di", None, 4000.0, 2), (5, "Ed", 20, 3100.5, 2)],
    ["id", "name", "dept", "pay", "boss"],
)
depts = spark.createDataFrame([(10, "Research"), (20, "Sales"), (30, "Legal")], "dept long, title string")
from pyspark.errors import AnalysisException, ParseException, PySparkException

staff.createOrReplaceTempView("staff")
other = staff.where("id > 1")
for attempt in [
    lambda: staff.select("nmae"),
    lambda: staff["nmae"],
    lambda: staff.nmae,
    lambda: staff.join(depts, staff.dept == depts.dept).select("dept"),
    lambda: staff.join(depts, "id"),
    lambda: staff.join(depts, "dept", "sideways"),
    lambda: staff.union(depts),
    lambda: staff.unionByName(depts),
    lambda: staff.filter(staff.id),
    lambda: staff.filter(staff.id > 1 and staff.id < 3),
    lambda: staff.withColumn("one", 1),
    lambda: staff.select("name", F.sum("pay")),
    lambda: staff.groupBy("dept").agg(F.col("name")),
    lambda: staff.select(F.rank()),
    lambda: staff.select(F.explode("name")),
    lambda: staff.createTempView("staff"),
    lambda: staff.limit(-1),
    lambda: spark.table("staf"),
    lambda: spark.sql("SELEC 1"),
    lambda: spark.sql("SELECT uper(name) FROM staff"),
    lambda: spark.sql("SELECT name FROM staff WHERE count(*) > 1"),
    lambda: spark.sql("SELECT name FROM staff ORDER BY 2"),
    lambda: spark.read.csv("no-such-file.csv"),
    lambda: spark.conf.set("spark.executor.memory", "2g"),
    lambda: staff.select(staff.id / 0).collect(),
    lambda: staff.select(staff.name.cast("int")).collect(),
    lambda: staff.first().nmae,
    lambda: staff.first()["nmae"],
]:
    try:
        attempt()
        print("no error")
    except PySparkException as problem:
        print(type(problem).__name__, isinstance(problem, AnalysisException), isinstance(problem, ParseException), problem.getCondition())
try:
    staff.select(F.udf(lambda pay: pay + 1)("pay")).collect()
except PySparkException as problem:
    print(type(problem).__name__)
try:
    staff.join(other, staff.id > other.id).select(other.name)
except AnalysisException as problem:
    print("ambiguous" in str(problem))
