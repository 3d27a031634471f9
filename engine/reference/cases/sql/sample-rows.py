# Seeded samples of a DataFrame.
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
rows = spark.range(0, 40, 1, 3)
print([r.id for r in rows.sample(0.3, 7).collect()])
print([r.id for r in rows.sample(True, 0.8, 11).collect()])
print([r.id for r in rows.sample(True, 2.5, -3).collect()])
print([[r.id for r in part.collect()] for part in rows.randomSplit([0.7, 0.3], 5)])
