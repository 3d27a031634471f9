import time

from pyspark import TaskContext
from pyspark.sql import SparkSession

spark = (
    SparkSession.builder
    .config("spark.cores.max", 5)
    .config("spark.executor.cores", 2)
    .config("spark.scheduler.minRegisteredResourcesRatio", "0.8")
    .getOrCreate()
)
sc = spark.sparkContext


def work(n):
    time.sleep(1)
    task = TaskContext.get()
    return task.cpus(), sorted((name, len(held.addresses)) for name, held in task.resources().items())


print(sc.defaultParallelism, set(map(str, sc.parallelize(range(12), 12).map(work).collect())))
