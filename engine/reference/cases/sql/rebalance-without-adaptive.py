from pyspark.sql import Window, functions as F

spark.conf.set("spark.sql.shuffle.partitions", 3)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.conf.set("spark.sql.adaptive.advisoryPartitionSizeInBytes", 5000)
spark.conf.set("spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes", 2000)
spark.conf.set("spark.sql.adaptive.enabled", False)
a = spark.range(0, 1500, 1, 2).selectExpr("if(id % 2 = 0, 1, id * 7 % 60) as k", "id as v", "concat('g', id % 4) as g")
b = spark.range(0, 20, 1, 2).selectExpr("id as k", "id * 2 as w")
c = spark.range(0, 4, 1, 2).selectExpr("concat('g', id) as g", "id * 10 as z")
for name, frame in dict(a=a, b=b, c=c).items():
    frame.createOrReplaceTempView(name)
rows = spark.sql("select /*+ REBALANCE */ v, w from a right join b on a.k = b.k and v > w").collect()
print(len(rows), sorted(str(tuple(row)) for row in rows)[:3])
