from pyspark.sql import Window
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 30)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.conf.set("spark.sql.adaptive.advisoryPartitionSizeInBytes", 6000)
spark.conf.set("spark.sql.adaptive.coalescePartitions.minPartitionSize", 600)
spark.conf.set("spark.sql.adaptive.coalescePartitions.parallelismFirst", True)
spark.conf.set("spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes", 2000)
spark.conf.set("spark.sql.adaptive.skewJoin.skewedPartitionFactor", 5)
spark.conf.set("spark.sql.adaptive.forceOptimizeSkewedJoin", True)
spark.conf.set("spark.sql.adaptive.enabled", True)
a = spark.range(0, 200, 1, 5).selectExpr("case when id % 2 > 0 then 7 else id * 7 % 50 end as k", "id as v")
b = spark.range(0, 70, 1, 3).selectExpr("id % 45 as k", "id * 3 % 17 as v")
c = spark.range(0, 8, 1, 2).selectExpr("id * 2 as k", "id as v")
for frame in (
    a.join(b.withColumnRenamed("v", "w").hint("shuffle_hash"), "k", "inner").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v").sortWithinPartitions("v", "k").groupBy("k").agg(F.countDistinct("v").alias("v")),
    c.join(b.withColumnRenamed("v", "w"), "k", "inner").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v").distinct(),
    a.hint("rebalance").coalesce(2),
    a.orderBy("v", "k").limit(40).repartition(3),
    b.dropDuplicates(["k"]).coalesce(2),
):
    rows = [tuple(row) for row in frame.collect()]
    print(len(rows), rows[:3], rows[-2:])
