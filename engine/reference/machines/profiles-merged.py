import time

from pyspark import TaskContext
from pyspark.resource import ResourceProfileBuilder, TaskResourceRequests
from pyspark.sql import SparkSession

spark = (
    SparkSession.builder
    .config("spark.executor.instances", 1)
    .config("spark.executor.cores", 6)
    .config("spark.executor.resource.gpu.amount", 2)
    .config("spark.task.resource.gpu.amount", 1)
    .config("spark.scheduler.resource.profileMergeConflicts", True)
    .getOrCreate()
)
sc = spark.sparkContext


def work(n):
    time.sleep(1)
    task = TaskContext.get()
    return task.cpus(), sorted((name, len(held.addresses)) for name, held in task.resources().items())


def needing(requests):
    return ResourceProfileBuilder().require(requests).build


def tell(rdd):
    try:
        print(set(map(str, rdd.collect())))
    except Exception:
        print("refused")


numbers = sc.parallelize(range(8), 8)
two_cores, half = needing(TaskResourceRequests().cpus(2)), needing(TaskResourceRequests().resource("gpu", 0.5))
tell(numbers.map(work).withResources(two_cores))
tell(numbers.map(str).withResources(half).map(work).withResources(two_cores))
