# Which side of which join may be split.
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
spark.conf.set("spark.sql.shuffle.partitions", 6)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.conf.set("spark.sql.adaptive.advisoryPartitionSizeInBytes", "3kb")
spark.conf.set("spark.sql.adaptive.coalescePartitions.minPartitionSize", 500)
spark.conf.set("spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes", "2kb")
spark.conf.set("spark.sql.adaptive.skewJoin.skewedPartitionFactor", 3)
hot = spark.range(0, 900, 1, 5).selectExpr("case when id % 3 > 0 then 4 else id % 100 end as k", "id as v")
calm = spark.range(0, 80, 1, 2).selectExpr("id as k", "id * 2 as w")
frames = [a.join(b, "k", how) for how in ("left", "right", "full", "semi", "anti") for a, b in ((hot, calm), (calm, hot))]
frames += [hot.join(calm.hint("shuffle_hash"), "k"), hot.join(calm, "k").repartition("k"), hot.join(calm, "k").groupBy("w").count()]
for frame in frames:
    rows = frame.collect()
    print(len(rows), rows[:2], rows[-1:])
spark.conf.set("spark.sql.adaptive.forceOptimizeSkewedJoin", True)
for frame in (hot.join(calm, "k").repartition("k"), hot.join(calm, "k").groupBy("k").count()):
    rows = frame.collect()
    print(len(rows), rows[:2], rows[-1:])
