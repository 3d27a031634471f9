from pyspark.sql import SparkSession, Window
import pyspark.sql.functions as F

spark = SparkSession.builder.config("spark.sql.shuffle.partitions", 3).getOrCreate()
df = (spark.read
      .schema("id INT, name STRING, dept_id INT, salary DOUBLE, hired DATE, manager_id INT")
      .option("header", True)
      .csv("data/employees.csv")
      .dropna(subset=["dept_id", "salary"]))

by_pay = Window.partitionBy("dept_id").orderBy(F.col("salary").desc())
by_date = Window.partitionBy("dept_id").orderBy("hired")
df.select("dept_id", "name", "salary",
          F.rank().over(by_pay).alias("rank"),
          F.dense_rank().over(by_pay).alias("dense"),
          F.lag("name").over(by_date).alias("hired_after"),
          F.sum("salary").over(by_date.rowsBetween(Window.unboundedPreceding, Window.currentRow)).alias("running"),
          F.round(F.col("salary") - F.avg("salary").over(Window.partitionBy("dept_id")), 2).alias("gap")) \
  .orderBy("dept_id", "name").show()
df.withColumn("row", F.row_number().over(by_date)).filter("row = 1").drop("row").show()
