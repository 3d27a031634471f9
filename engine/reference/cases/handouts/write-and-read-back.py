import os
import shutil
import tempfile
from pyspark.sql import SparkSession

spark = SparkSession.builder.master("local[2]").getOrCreate()
out = tempfile.mkdtemp()
emp = spark.read.csv("data/employees.csv", header=True, inferSchema=True).select("id", "name", "dept_id", "hired")

emp.write.mode("overwrite").partitionBy("dept_id").parquet(out + "/parquet")
print(sorted(d for d in os.listdir(out + "/parquet") if d.startswith("dept")))
back = spark.read.parquet(out + "/parquet")
back.printSchema()
back.where("dept_id = 20").orderBy("id").show()

emp.coalesce(1).write.option("header", True).csv(f"{out}/csv")
print(spark.sparkContext.textFile(f"{out}/csv").take(4))
emp.limit(2).write.format("json").save(f"{out}/json")
emp.where(emp.dept_id.isNull()).write.json(f"{out}/json", mode="append")
print(sorted(spark.sparkContext.textFile(f"{out}/json").collect()))
try:
    emp.write.csv(f"{out}/csv")
except Exception as e:
    print(type(e).__name__)

emp.write.mode("overwrite").saveAsTable("staff")
spark.sql("SELECT year(hired) DIV 10 * 10 AS decade, count(1) FROM staff GROUP BY 1 ORDER BY 1").show()
spark.sql("DROP TABLE staff")
shutil.rmtree(out)
