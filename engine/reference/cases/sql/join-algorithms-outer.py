from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
staff = spark.createDataFrame([(1, "Ada", 10, 5.0), (2, "Bo", 20, 7.5), (3, "Cy", 10, 1.0), (4, "Di", None, 2.0), (5, "Ed", 40, None)], ["id", "name", "dept", "pay"])
depts = spark.createDataFrame([(10, "Research"), (20, "Sales"), (30, "Legal")], ["dept", "title"])
staff.createOrReplaceTempView("staff")
depts.createOrReplaceTempView("depts")
more = depts.union(depts.where("dept = 10").select("dept", F.lit("Again")))
for how in ("inner", "left", "right", "full", "left_semi", "left_anti"):
    print(staff.hint("shuffle_hash").join(more, "dept", how).collect())
    print(staff.join(more.hint("shuffle_hash"), "dept", how).collect())
print(staff.join(F.broadcast(more), "dept").collect())
print(staff.join(F.broadcast(more), staff.name < more.title).collect())
for how in ("left", "right", "full", "left_semi", "left_anti"):
    print(staff.join(depts, staff.dept < depts.dept, how).collect())
    print(F.broadcast(staff).join(depts, staff.dept < depts.dept, how).collect())
