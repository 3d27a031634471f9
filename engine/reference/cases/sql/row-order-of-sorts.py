# Which of two equal rows a sort puts first.
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
rows = spark.range(0, 30, 1, 2).selectExpr(
    "id", "case when id % 4 = 3 then null else id % 3 end as n", "case when id % 4 = 3 then null else concat('s', id % 3) end as s"
)
for key in (F.col("n"), F.desc("n"), F.col("n").asc_nulls_last(), F.col("n").desc_nulls_first(), F.col("s"), F.desc("s")):
    print([r.id for r in rows.sortWithinPartitions(key).collect()])
print([r.id for r in rows.orderBy("n", F.desc("s")).collect()])
print([r.id for r in rows.orderBy("n").limit(12).collect()])
print([r.id for r in rows.repartitionByRange(8, "n").collect()])
