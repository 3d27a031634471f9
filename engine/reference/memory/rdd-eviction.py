# RDDs of one block of 3.3 MiB each. The least recently used gives way.
# case: fraction, level, order = 0.05, "MEMORY_ONLY", "abcabc"
# case: fraction, level, order = 0.0125, "MEMORY_ONLY", "abcabc"
# case: fraction, level, order = 0.0125, "MEMORY_ONLY", "abacab"
# case: fraction, level, order = 0.0125, "MEMORY_AND_DISK", "abcabc"
from pyspark import StorageLevel
from pyspark.sql import SparkSession

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.memory.fraction", fraction)
spark = builder.getOrCreate()
sc = spark.sparkContext

calls = {name: sc.accumulator(0) for name in "abc"}


def made(name):
    counter = calls[name]

    def texts(i):
        counter.add(1)
        return [f"{name}{j}".zfill(640) for j in range(5000)]

    flags = getattr(StorageLevel, level)
    return sc.parallelize([0], 1).flatMap(texts).persist(StorageLevel(flags.useDisk, True, False, True))


rdds = {name: made(name) for name in "abc"}
for name in order:
    rdds[name].count()
print([calls[name].value for name in "abc"])
