import time

from pyspark import TaskContext
from pyspark.sql import SparkSession

spark = (
    SparkSession.builder
    .config("spark.executor.instances", 1)
    .config("spark.executor.cores", 4)
    .config("spark.executor.resource.gpu.amount", 1)
    .config("spark.task.resource.gpu.amount", 2)
    .getOrCreate()
)
sc = spark.sparkContext


def work(n):
    time.sleep(1)
    task = TaskContext.get()
    return task.cpus(), sorted((name, len(held.addresses)) for name, held in task.resources().items())


print(sc.defaultParallelism, set(map(str, sc.parallelize(range(12), 12).map(work).collect())))
