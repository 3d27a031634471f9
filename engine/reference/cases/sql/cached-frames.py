from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
staff = spark.createDataFrame([(1, "Ada", 10, 5.0), (2, "Bo", 20, 7.5), (3, "Cy", 10, 1.0), (4, "Di", None, 2.0), (5, "Ed", 40, None)], ["id", "name", "dept", "pay"])
depts = spark.createDataFrame([(10, "Research"), (20, "Sales"), (30, "Legal")], ["dept", "title"])
staff.createOrReplaceTempView("staff")
depts.createOrReplaceTempView("depts")
paid = staff.where("pay > 1").cache()
print(paid.count())
print(paid.groupBy("dept").count().collect())
print(paid.join(depts, "dept").collect())
paid.unpersist()
print(paid.collect())
