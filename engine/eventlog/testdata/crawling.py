# A nightly job with the usual troubles, on two executors. With "mended" in its name, the same job after its fixes.
import time

from pyspark import TaskContext
from pyspark.sql import functions as F

mended = "mended" in sc.appName
spark.conf.set("spark.sql.shuffle.partitions", 8)
spark.conf.set("spark.sql.adaptive.enabled", False)

sales = spark.range(0, 24000, 1, 20).selectExpr("id", "id % 12 as month", "id % 7 as amount")
(sales.repartition("month") if mended else sales).write.partitionBy("month").parquet("sales")
stored = spark.read.parquet("sales")
stored.where("month >= 10").agg(F.sum("amount")).collect()
spark.range(12).selectExpr("id as month", "id div 3 as quarter").write.parquet("months")
stored.join(spark.read.parquet("months").where("quarter = 1"), "month").agg(F.sum("amount")).collect()

# Each call stops the JVM for a full collection.
spark.range(0, 8 if mended else 96, 1, 8).selectExpr("java_method('java.lang.System', 'gc')").collect()

clicks = spark.range(0, 1500000, 1, 4).selectExpr("id", "if(id % 10 > 0, 0, id) as user", "sha2(string(id), 256) as page")
clicks.repartition("id" if mended else "user").sortWithinPartitions("page").write.format("noop").mode("append").save()


def fails_once(n):
    time.sleep(0.3)
    if not mended and n == 1 and TaskContext.get().attemptNumber() == 0:
        raise ValueError("first attempt")
    return n


sc.parallelize(range(6), 6).map(fails_once).count()
