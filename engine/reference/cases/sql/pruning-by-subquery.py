# Keys can prune a scan below a shuffle, and without any broadcast.
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
spark.range(0, 6000, 1, 1).withColumn("day", F.col("id") % 6).write.partitionBy("day").saveAsTable("sales")
spark.range(0, 6, 1, 1).selectExpr("id as day", "id * 30 as rain").write.saveAsTable("days")
spark.sql("analyze table sales compute statistics")
wet = spark.table("days").where("rain > 100")
print(len(spark.table("sales").join(F.broadcast(wet.groupBy("day").count()), "day").collect()))
spark.conf.set("spark.sql.adaptive.enabled", False)
print(sorted(spark.table("sales").groupBy("day").count().join(F.broadcast(wet), "day").collect()))
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.conf.set("spark.sql.optimizer.dynamicPartitionPruning.reuseBroadcastOnly", False)
print(len(spark.table("sales").join(wet, "day").collect()))
