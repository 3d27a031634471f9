from pyspark.sql import functions as F

case = "as written"  # knob "as written", "no filter", "no broadcast", "B preserved"

spark.conf.set("spark.sql.shuffle.partitions", 4)
(spark.range(0, 600, 1, 1).withColumn("partcol", F.col("id") % 6)
    .write.partitionBy("partcol").saveAsTable("B"))
(spark.createDataFrame([(p, p * 30) for p in range(6)], ["partcol", "othercol"])
    .coalesce(1).write.saveAsTable("A"))

on = "on A.partcol = B.partcol"
queries = {
    "as written": f"select * from A join B {on} where A.othercol > 100",
    "no filter": f"select * from A join B {on}",
    "no broadcast": f"select /*+ merge(A) */ * from A join B {on} where othercol > 100",
    "B preserved": f"select * from A right join B {on} and A.othercol > 100",
}
print(len(spark.sql(queries[case]).collect()))
