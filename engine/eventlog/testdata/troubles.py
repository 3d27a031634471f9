# A task that is retried, a stage that is retried, a hot key, a cached RDD and a job that fails.
import glob
import os

from pyspark import TaskContext


def fails_once(n):
    task = TaskContext.get()
    if task.partitionId() == 1 and task.attemptNumber() == 0:
        raise ValueError("<b>first</b> attempt")
    return n


sc.parallelize(range(8), 2).map(fails_once).count()

sums = sc.parallelize(range(40), 2).map(lambda n: (n % 4, n)).reduceByKey(max, 2)
sums.count()
for lost in glob.glob(sc.getConf().get("spark.local.dir") + "/blockmgr-*/*/shuffle_*"):
    os.remove(lost)
sums.collect()

kept = sc.parallelize(range(100), 2).map(str).setName("<img src=x onerror=alert(1)>").cache()
kept.count()
kept.count()

spark.conf.set("spark.sql.adaptive.enabled", False)
spark.conf.set("spark.sql.shuffle.partitions", 8)
spark.conf.set("spark.sql.myServiceLogin", "hunter2-in-session")
clicks = spark.range(0, 200000, 1, 4).selectExpr("id", "if(id % 20 > 0, 0, id) as user")
clicks.repartition("user").write.format("noop").mode("append").save()

try:
    sc.parallelize([1, 0], 2).map(lambda n: 1 // n).collect()
except Exception:
    print("failed")
