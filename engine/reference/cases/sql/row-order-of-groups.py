# The order in which each kind of aggregate yields its groups.
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
rows = spark.range(0, 900, 1, 2).selectExpr(
    "id",
    "case when id % 7 = 0 then null else id % 5 end as n",
    "cast(id * 5 % 11 as double) / 2 as d",
    "concat('w', id * 37 % 600) as s",
    "id * 65536 % 1000000 as far",
)
for keys in (["n"], ["d"], ["d", "n"], ["s"], ["far"]):
    print([r[0] for r in rows.groupBy(*keys).count().collect()])
print([r[0] for r in rows.select("n", "d").distinct().collect()])
print([tuple(r) for r in rows.groupBy((F.col("id") * 7 % 300).alias("k")).agg(F.collect_list("id")).collect()][::9])
