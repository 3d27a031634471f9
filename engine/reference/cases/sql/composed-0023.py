from pyspark.sql import Window
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 9)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.conf.set("spark.sql.adaptive.advisoryPartitionSizeInBytes", 800)
spark.conf.set("spark.sql.adaptive.coalescePartitions.minPartitionSize", 1500)
spark.conf.set("spark.sql.adaptive.coalescePartitions.parallelismFirst", False)
spark.conf.set("spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes", 500)
spark.conf.set("spark.sql.adaptive.skewJoin.skewedPartitionFactor", 5)
spark.conf.set("spark.sql.adaptive.forceOptimizeSkewedJoin", False)
spark.conf.set("spark.sql.adaptive.enabled", True)
a = spark.range(0, 500, 1, 1).selectExpr("cast(case when id % 3 > 0 then 7 else id * 7 % 50 end as int) as k", "id as v")
b = spark.range(0, 40, 1, 2).selectExpr("cast(id % 45 as int) as k", "id * 3 % 17 as v")
c = spark.range(0, 30, 1, 2).selectExpr("cast(id * 2 as int) as k", "id as v")
for frame in (
    b.hint("rebalance").join(b.withColumnRenamed("v", "w"), "k", "inner").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v").withColumn("v", F.sum("v").over(Window.partitionBy("k").orderBy("v"))),
    a.union(a).sortWithinPartitions("v", "k"),
    a.hint("rebalance", "k").groupBy("k").agg(F.countDistinct("v").alias("v")).join(c.withColumnRenamed("v", "w"), "k", "inner").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v"),
    a.join(c.withColumnRenamed("v", "w"), "k", "right").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v").join(c.withColumnRenamed("v", "w"), "k", "right").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v").join(c.withColumnRenamed("v", "w"), "k", "inner").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v"),
    c.where("v % 3 = 1").join(b.withColumnRenamed("v", "w"), "k", "inner").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v").hint("rebalance"),
):
    rows = [tuple(row) for row in frame.collect()]
    print(len(rows), rows[:3], rows[-2:])
