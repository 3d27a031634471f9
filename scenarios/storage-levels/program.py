from pyspark import StorageLevel
from pyspark.sql import SparkSession

level = "objects"  # knob "objects", "serialized", "or disk", "two copies"

levels = {  # useDisk, useMemory, useOffHeap, deserialized, replication
    "objects": StorageLevel(False, True, False, True),
    "serialized": StorageLevel(False, True, False, False),
    "or disk": StorageLevel(True, True, False, True),
    "two copies": StorageLevel(False, True, False, False, 2),
}
spark = SparkSession.builder.config("spark.memory.fraction", 0.0028).getOrCreate()
sc = spark.sparkContext


def load(part):
    return [(n, f"user{n}") for n in range(26000)]


users = sc.parallelize(range(2), 2).flatMap(load).persist(levels[level])
print(users.count())
print(users.count())
