# A second action on one DataFrame runs only the last stage.
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
counts = spark.range(0, 100, 1, 2).groupBy((F.col("id") % 5).alias("k")).count()
print(counts.collect() == counts.collect())
joined = spark.range(0, 10, 1, 2).join(spark.range(0, 3, 1, 1), "id")
print(joined.collect() == joined.collect())
spark.conf.set("spark.sql.adaptive.enabled", False)
ordered = spark.range(0, 10, 1, 2).orderBy(F.desc("id"))
print(ordered.collect() == ordered.collect())
