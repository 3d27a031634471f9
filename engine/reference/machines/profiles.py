import time

from pyspark import TaskContext
from pyspark.resource import ResourceProfileBuilder, TaskResourceRequests
from pyspark.sql import SparkSession

spark = (
    SparkSession.builder
    .config("spark.executor.instances", 1)
    .config("spark.executor.cores", 6)
    .config("spark.executor.resource.gpu.amount", 2)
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
two_gpus, half = needing(TaskResourceRequests().resource("gpu", 2)), needing(TaskResourceRequests().cpus(1).resource("gpu", 0.5))
tell(numbers.map(work))
tell(numbers.map(work).withResources(half))
tell(numbers.withResources(needing(TaskResourceRequests().cpus(3))).map(work))
tell(sc.parallelize(range(3), 3).map(work).withResources(needing(TaskResourceRequests().resource("gpu", 0.75))))
tell(sc.parallelize(range(3), 3).map(work).withResources(two_gpus).repartition(8).mapPartitions(lambda _: [work(0)]))
print(numbers.map(str).getResourceProfile(), numbers.map(str).withResources(half).getResourceProfile().taskResources["gpu"].amount)
tell(sc.parallelize(range(2), 2).map(str).withResources(half).map(work).withResources(two_gpus))
