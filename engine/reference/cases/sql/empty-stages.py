# What a stage without rows, or without mappers, removes.
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
nothing = spark.range(0, 50, 1, 2).where("id * id = 2").withColumn("k", F.col("id") % 5)
print(nothing.groupBy("k").count().collect())
print(nothing.agg(F.count("*"), F.max("k")).collect())
print(nothing.orderBy("k").collect())
print(nothing.repartition(3).collect())
print(nothing.repartition("k").select("id").collect())
print(nothing.repartition(3).groupBy("k").count().collect())
print(nothing.groupBy("k").count().union(spark.range(0, 2, 1, 1).selectExpr("id", "id")).collect())
print(nothing.groupBy("k").count().agg(F.sum("count")).collect())
print(spark.range(0).groupBy("id").count().collect())
print(spark.range(0).agg(F.count("*")).collect())
some = spark.range(0, 4, 1, 2).selectExpr("id as k")
for how in ("inner", "left", "anti"):
    print(some.join(F.broadcast(nothing), "k", how).collect())
