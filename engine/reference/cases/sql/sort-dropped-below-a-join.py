from pyspark.sql import Window, functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
a = spark.createDataFrame([(i, ["Ann", "Bob", "Cy", "Di", "Eve", None][i * 5 % 6], i * 7 % 5 * 10, i * 37 % 11 * 250.5) for i in range(8)], ["id", "name", "dept", "pay"])
b = spark.createDataFrame([(30, "IT"), (10, "HR"), (20, "Ops"), (50, "Law"), (10, "PR")], ["dept", "title"])
a.orderBy("dept").show(3)
a.dropna().groupBy("name").count().orderBy(F.desc("count")).show()
a.dropna().select("dept").distinct().show(3)
a.withColumn("s", F.sum("pay").over(Window.partitionBy("dept"))).show(3)
a.orderBy(F.desc("pay"), "id").crossJoin(F.broadcast(b)).show()
