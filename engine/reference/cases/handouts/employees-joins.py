from pyspark.sql import SparkSession
from pyspark.sql.functions import *

spark = SparkSession.builder.appName("joins").getOrCreate()
emp = spark.read.csv("data/employees.csv", header=True, inferSchema=True)
dept = spark.read.options(header='True', inferSchema='True', delimiter=',').csv("data/departments.csv")
emp.printSchema()

emp.join(dept, emp.dept_id == dept.dept_id, "inner").orderBy("id").show()
for how in ["left", "right", "outer", "leftsemi", "leftanti"]:
    print(how, emp.join(dept, "dept_id", how).count())
emp.alias("e").join(emp.alias("m"), col("e.manager_id") == col("m.id"), "left") \
   .select(col("e.name"), col("m.name").alias("manager")).orderBy(col("manager").asc_nulls_last(), "name").show()
emp.join(broadcast(dept), ["dept_id"]).groupBy("city", "dept_name") \
   .agg(count("*").alias("staff"), round(avg("salary"), 1), max("hired"), sum("salary").alias("total")) \
   .where(col("staff") >= 1).sort(desc("total")).show()
emp.groupBy("dept_id").agg({"salary": "max"}).orderBy("dept_id").show()
print(emp.agg(min("salary")).collect()[0][0])
