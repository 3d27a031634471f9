# Which shuffles are coalesced together, and which not at all.
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
spark.conf.set("spark.sql.shuffle.partitions", 8)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.conf.set("spark.sql.adaptive.coalescePartitions.minPartitionSize", 300)
big = spark.range(0, 600, 1, 3).selectExpr("id * 7 % 200 as k", "id as v")
small = spark.range(0, 90, 1, 2).selectExpr("id * 3 as k", "id as w")
sums, counts = big.groupBy("k").agg(F.sum("v").alias("n")), small.groupBy("k").agg(F.count("w").alias("n"))
for frame in (
    sums.union(counts),
    sums.union(counts).groupBy("k").count(),
    sums.union(sums),
    sums.join(counts, "k"),
    sums.join(sums.withColumnRenamed("n", "m"), "k"),
    big.repartition(8, "k").join(small, "k"),
    big.repartition("k").join(small, "k"),
    big.join(small, "k").repartition("k"),
    big.join(small, "k").repartition(8, "k"),
    sums.where("n < 400").crossJoin(counts.where("k + n < 9")),
    big.hint("rebalance"),
    big.join(small, "k").join(small.withColumnRenamed("w", "z"), "k", "left"),
):
    rows = frame.collect()
    print(len(rows), rows[:2], rows[-1:])
