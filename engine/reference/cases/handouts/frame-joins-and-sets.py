from pyspark.sql import Row, SparkSession, Window
from pyspark.sql import functions as F

spark = SparkSession.builder.config("spark.sql.shuffle.partitions", 3).getOrCreate()
staff = spark.createDataFrame(
    [(1, "Ada", 10, 5200.0, None), (2, "Bo", 20, 3100.5, 1), (3, "Cy", 10, None, 1), (4, "Di", None, 4000.0, 2), (5, "Ed", 20, 3100.5, 2)],
    ["id", "name", "dept", "pay", "boss"],
)
depts = spark.createDataFrame([(10, "Research"), (20, "Sales"), (30, "Legal")], "dept long, title string")
staff.join(depts, staff.dept == depts.dept, "left").drop(depts.dept).orderBy("id").show()
staff.join(depts, "dept", "outer").orderBy("dept", "id").show()
staff.join(depts, ["dept"], "right").select(staff.name, depts.dept, staff.dept).orderBy("name").show()
staff.join(depts, [staff.dept == depts.dept, staff.id > 2]).select(staff["*"], depts.title).orderBy("id").show()
staff.alias("e").join(staff.alias("b"), F.col("e.boss") == F.col("b.id")).select("e.name", F.col("b.name").alias("boss"), "b.*").orderBy("e.id").show()
staff.join(staff.groupBy("dept").agg(F.max("pay").alias("top")), "dept").where("pay = top").orderBy("id").show()
bosses = staff.select(staff.id.alias("boss_id"), staff.name.alias("boss_name"))
staff.join(bosses, staff.boss == bosses.boss_id).select("name", "boss_name").orderBy("name").show()
print(staff.join(staff, "id").count(), staff.join(staff, staff.id == staff.id).count(), staff.join(depts).count())
staff.join(F.broadcast(depts), "dept", "anti").show()
a, b = staff.select("dept"), depts.select("dept")
for rows in (a.union(b), a.intersect(b), a.subtract(b), a.exceptAll(b), a.intersectAll(a), a.distinct()):
    print([row.dept for row in rows.orderBy("dept").collect()])
depts.unionByName(depts.select("title", "dept")).show()
depts.unionByName(staff.select("name", "dept").limit(1), allowMissingColumns=True).show()
staff.dropDuplicates(["dept"]).orderBy("id").show()
print(staff.repartition(2).rdd.getNumPartitions(), staff.coalesce(1).rdd.glom().map(len).collect(), staff.repartitionByRange(2, "id").rdd.glom().map(len).collect())
