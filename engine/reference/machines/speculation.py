import time

from pyspark import TaskContext
from pyspark.sql import SparkSession

spark = (
    SparkSession.builder
    .config("spark.executor.instances", 2)
    .config("spark.executor.cores", 2)
    .config("spark.speculation", True)
    .getOrCreate()
)
sc = spark.sparkContext
done = sc.accumulator(0)


def stage(slow, again):
    def work(n):
        time.sleep(1 if n not in slow else again if TaskContext.get().attemptNumber() else slow[n])
        done.add(1)
        return n

    print(sc.parallelize(range(4), 4).map(work).sum(), done.value)
    time.sleep(4)  # a killed attempt holds its core for a moment


stage({}, 0)
stage({3: 14}, 1)  # a slow machine
stage({3: 2}, 1)  # not slow enough
stage({3: 5}, 1)  # slow, but spared for twice as long
stage({2: 12, 3: 20}, 1)  # too few have ended, until task 2 has
stage({3: 12}, 12)  # slow everywhere
