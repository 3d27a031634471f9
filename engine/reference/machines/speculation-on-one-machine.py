import time

from pyspark import TaskContext
from pyspark.sql import SparkSession

spark = (
    SparkSession.builder
    .config("spark.executor.instances", 1)
    .config("spark.executor.cores", 4)
    .config("spark.speculation", True)
    .getOrCreate()
)
sc = spark.sparkContext
done = sc.accumulator(0)


def stage(slow, seconds, again):
    def work(n):
        time.sleep(1 if n not in slow else again if TaskContext.get().attemptNumber() else seconds)
        done.add(1)
        return n

    print(sc.parallelize(range(4), 4).map(work).sum(), done.value)


stage([], 0, 0)
stage([3], 14, 1)  # a slow machine
