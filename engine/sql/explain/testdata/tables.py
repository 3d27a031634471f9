from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
staff = spark.createDataFrame([(1, "Ada", 10, 5.0), (2, "Bo", 20, 7.5), (3, "Cy", 10, 1.0), (4, "Di", None, 2.0), (5, "Ed", 40, None)], ["id", "name", "dept", "pay"])
depts = spark.createDataFrame([(10, "Research"), (20, "Sales"), (30, "Legal")], ["dept", "title"])
staff.createOrReplaceTempView("staff")
depts.createOrReplaceTempView("depts")
spark.range(0, 60, 1, 1).withColumn("day", F.col("id") % 6).write.partitionBy("day").saveAsTable("sales")
spark.createDataFrame([(d, d > 3) for d in range(6)], "day long, weekend boolean").coalesce(1).write.saveAsTable("days")
spark.table("sales").where("day >= 4 and id < 30").explain()
query = spark.sql("select id from sales s join days d on s.day = d.day where d.weekend = true")
query.explain(True)
query.collect()
query.explain()
