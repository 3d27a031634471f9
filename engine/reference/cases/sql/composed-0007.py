from pyspark.sql import Window
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 9)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.conf.set("spark.sql.adaptive.advisoryPartitionSizeInBytes", 800)
spark.conf.set("spark.sql.adaptive.coalescePartitions.minPartitionSize", 100)
spark.conf.set("spark.sql.adaptive.coalescePartitions.parallelismFirst", False)
spark.conf.set("spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes", 2000)
spark.conf.set("spark.sql.adaptive.skewJoin.skewedPartitionFactor", 2)
spark.conf.set("spark.sql.adaptive.forceOptimizeSkewedJoin", True)
spark.conf.set("spark.sql.adaptive.enabled", True)
a = spark.range(0, 500, 1, 1).selectExpr("case when id % 2 > 0 then 7 else id * 7 % 50 end as k", "id as v")
b = spark.range(0, 40, 1, 2).selectExpr("id % 45 as k", "id * 3 % 17 as v")
c = spark.range(0, 8, 1, 2).selectExpr("id * 2 as k", "id as v")
for frame in (
    c.coalesce(2).where("v % 3 = 1"),
    a.union(b).withColumn("v", F.sum("v").over(Window.partitionBy("k").orderBy("v"))),
    a.join(b.withColumnRenamed("v", "w"), "k", "semi").sortWithinPartitions("v", "k").groupBy("k").agg(F.sum("v").alias("v")),
    a.withColumn("v", F.sum("v").over(Window.partitionBy("k").orderBy("v"))).orderBy("v", "k").limit(40).orderBy("v", "k").limit(40),
    a.hint("rebalance", "k").join(c.withColumnRenamed("v", "w").hint("shuffle_hash"), "k", "semi").groupBy("k").agg(F.countDistinct("v").alias("v")),
):
    rows = [tuple(row) for row in frame.collect()]
    print(len(rows), rows[:3], rows[-2:])
