# One partition of strings of 640 characters, counted twice.
# case: rows, level = 20000, "MEMORY_ONLY"
# case: rows, level = 20000, "MEMORY_AND_DISK"
# case: rows, level = 1200, "MEMORY_ONLY"
# case: rows, level = 1200, "MEMORY_AND_DISK"
# case: rows, level = 1200, "DISK_ONLY"
# case: rows, level = 1200, "MEMORY_ONLY_2"
import hashlib

from pyspark import StorageLevel
from pyspark.sql import SparkSession

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.memory.fraction", 0.004)
spark = builder.getOrCreate()
sc = spark.sparkContext

calls = sc.accumulator(0)


def text(i):
    calls.add(1)
    return "".join(hashlib.sha512(f"{i} {j}".encode()).hexdigest() for j in range(5))


texts = sc.parallelize(range(rows), 1).map(text).persist(getattr(StorageLevel, level))
print(texts.count(), texts.count(), calls.value)
