from pyspark.sql import Window
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 30)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.conf.set("spark.sql.adaptive.advisoryPartitionSizeInBytes", 6000)
spark.conf.set("spark.sql.adaptive.coalescePartitions.minPartitionSize", 100)
spark.conf.set("spark.sql.adaptive.coalescePartitions.parallelismFirst", True)
spark.conf.set("spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes", 500)
spark.conf.set("spark.sql.adaptive.skewJoin.skewedPartitionFactor", 5)
spark.conf.set("spark.sql.adaptive.forceOptimizeSkewedJoin", False)
spark.conf.set("spark.sql.adaptive.enabled", True)
a = spark.range(0, 500, 1, 5).selectExpr("concat('k', case when id % 2 > 0 then null else id * 7 % 50 end) as k", "id as v")
b = spark.range(0, 70, 1, 3).selectExpr("concat('k', id % 45) as k", "id * 3 % 17 as v")
c = spark.range(0, 8, 1, 2).selectExpr("concat('k', id * 2) as k", "id as v")
for frame in (
    b.dropDuplicates(["k"]).join(b.withColumnRenamed("v", "w"), "k", "inner").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v"),
    b.join(b.withColumnRenamed("v", "w").hint("shuffle_hash"), "k", "inner").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v").join(b.withColumnRenamed("v", "w").hint("broadcast"), "k", "right").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v"),
    a.withColumn("v", F.sum("v").over(Window.partitionBy("k").orderBy("v"))).groupBy("k").agg(F.countDistinct("v").alias("v")),
    b.withColumn("v", F.sum("v").over(Window.partitionBy("k").orderBy("v"))).join(c.withColumnRenamed("v", "w"), "k", "full").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v"),
    a.join(c.withColumnRenamed("v", "w"), "k", "anti").join(b.join(c.withColumnRenamed("v", "w"), "k", "right").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v").withColumnRenamed("v", "w").hint("shuffle_hash"), "k", "anti").join(c.withColumnRenamed("v", "w"), "k", "left").selectExpr("k", "coalesce(v, 0) + coalesce(w, 0) as v"),
):
    rows = [tuple(row) for row in frame.collect()]
    print(len(rows), rows[:3], rows[-2:])
