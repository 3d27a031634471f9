import time
from pyspark.resource import ResourceProfileBuilder, TaskResourceRequests
from pyspark.sql import SparkSession

spark = (
    SparkSession.builder
    .config("spark.executor.instances", 2)
    .config("spark.executor.cores", 4)
    .config("spark.executor.resource.gpu.amount", 1)
    .config("spark.task.resource.gpu.amount", 1)
    .getOrCreate()
)


def decode(photo):  # needs no GPU
    time.sleep(0.2)
    return photo


def classify(photo):  # needs a GPU to itself
    time.sleep(0.02)
    return photo % 3


cpu_only = ResourceProfileBuilder().require(TaskResourceRequests().cpus(1)).build
decoded = spark.sparkContext.parallelize(range(24), 8).map(decode).withResources(cpu_only)
labels = decoded.repartition(2).map(classify)
print(labels.sum())
