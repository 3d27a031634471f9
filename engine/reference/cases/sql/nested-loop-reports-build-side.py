# A nested loop needs an extra job to find the broadcast rows without a partner.
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
left = spark.range(0, 6, 1, 2).selectExpr("id as a")
right = spark.range(2, 9, 1, 3).selectExpr("id as b")
for how in ("inner", "left", "right", "full", "semi", "anti"):
    print(how, [tuple(r) for r in F.broadcast(left).join(right, F.col("a") > F.col("b"), how).collect()])
