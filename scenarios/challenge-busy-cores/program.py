import time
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


decoded = spark.sparkContext.parallelize(range(24), 3).map(decode)
labels = decoded.repartition(2).map(classify)
print(labels.sum())
