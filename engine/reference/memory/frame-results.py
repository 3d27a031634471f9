# The results of one job's tasks are added up, as compressed.
# case: column, rows, action = "sha2(string(id), 512)", 20000, "collect"
# case: column, rows, action = "sha2(string(id), 512)", 3000, "collect"
# case: column, rows, action = "lpad(id, 200, '0')", 20000, "collect"
# case: column, rows, action = "sha2(string(id), 512)", 20000, "take"
# case: column, rows, action = "sha2(string(id), 512)", 20000, "broadcast"
from pyspark.sql import SparkSession, functions as F

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.driver.maxResultSize", "1m")
spark = builder.getOrCreate()

texts = spark.range(0, rows, 1, 4).select("id", F.expr(column).alias("text"))
if action == "broadcast":
    print(spark.range(10).join(F.broadcast(texts), "id").agg(F.max("text")).first()[0])
else:
    print(len(texts.collect() if action == "collect" else texts.take(10)))
