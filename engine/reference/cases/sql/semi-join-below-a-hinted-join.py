from pyspark.sql import Window, functions as F

spark.conf.set("spark.sql.shuffle.partitions", 3)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.conf.set("spark.sql.adaptive.autoBroadcastJoinThreshold", 2000)
spark.conf.set("spark.sql.adaptive.advisoryPartitionSizeInBytes", 5000)
spark.conf.set("spark.sql.adaptive.coalescePartitions.minPartitionSize", 1500)
spark.conf.set("spark.sql.adaptive.coalescePartitions.parallelismFirst", True)
spark.conf.set("spark.sql.adaptive.skewJoin.skewedPartitionFactor", 2)
left = spark.range(0, 40, 1, 1).selectExpr("concat('u', case when id % 3 = 0 then 1 else id * 7 % 60 end) as k", "id as v", "id % 11 as g")
right = spark.range(0, 300, 1, 2).where("id % 9 = 1").selectExpr("concat('u', id % 50) as k", "id * 2 as w")
rows = left.repartition("g").join(right.hint("shuffle_hash"), "k", "inner").withColumn("v", F.rank().over(Window.partitionBy("g").orderBy("v"))).where("g < 7").select("g").intersect(left.select("v")).collect()
print(len(rows), sorted(str(tuple(row)) for row in rows)[:3])
