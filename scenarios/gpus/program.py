import time
from pyspark.resource import ResourceProfileBuilder, TaskResourceRequests
from pyspark.sql import SparkSession

share = "1"  # knob "1", "0.5", "0.25": GPUs for a task

spark = (
    SparkSession.builder
    .config("spark.executor.instances", 2)
    .config("spark.executor.cores", 4)
    .config("spark.executor.resource.gpu.amount", 1)
    .config("spark.task.resource.gpu.amount", share)
    .getOrCreate()
)
cpu_only = ResourceProfileBuilder().require(TaskResourceRequests().cpus(1)).build


def decode(photo):  # needs no GPU
    time.sleep(0.1)
    return photo


photos = spark.sparkContext.parallelize(range(16), 8)
print(photos.map(decode).count())
print(photos.map(decode).withResources(cpu_only).count())
