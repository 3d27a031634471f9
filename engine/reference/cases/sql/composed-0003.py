from pyspark.sql import Window
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 3)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.conf.set("spark.sql.adaptive.advisoryPartitionSizeInBytes", 6000)
spark.conf.set("spark.sql.adaptive.coalescePartitions.minPartitionSize", 1500)
spark.conf.set("spark.sql.adaptive.coalescePartitions.parallelismFirst", True)
spark.conf.set("spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes", 2000)
spark.conf.set("spark.sql.adaptive.skewJoin.skewedPartitionFactor", 2)
spark.conf.set("spark.sql.adaptive.forceOptimizeSkewedJoin", True)
spark.conf.set("spark.sql.adaptive.enabled", True)
a = spark.range(0, 500, 1, 1).selectExpr("cast(case when id % 2 > 0 then null else id * 7 % 50 end as int) as k", "id as v")
b = spark.range(0, 70, 1, 3).selectExpr("cast(id % 45 as int) as k", "id * 3 % 17 as v")
c = spark.range(0, 8, 1, 2).selectExpr("cast(id * 2 as int) as k", "id as v")
for frame in (
    b.repartition("k").groupBy("k").agg(F.countDistinct("v").alias("v")),
    b.dropDuplicates(["k"]).dropDuplicates(["k"]).repartition("k"),
    b.join(a.withColumnRenamed("v", "w"), "k", "left").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v").join(b.withColumnRenamed("v", "w"), "k", "left").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v"),
    c.join(c.withColumnRenamed("v", "w"), "k", "semi").hint("rebalance").coalesce(2),
    a.join(c.withColumnRenamed("v", "w"), "k", "inner").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v").repartition(5, "k"),
):
    rows = [tuple(row) for row in frame.collect()]
    print(len(rows), rows[:3], rows[-2:])
