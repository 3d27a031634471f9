# On a cluster the tasks have the executors' memory, and a block can have a second copy.
# case: size, level = "1g", "MEMORY_AND_DISK_DESER"
# case: size, level = "6g", "MEMORY_AND_DISK_DESER"
# case: size, level = "6g", "MEMORY_ONLY_2"
from pyspark import StorageLevel
from pyspark.sql import SparkSession

builder = SparkSession.builder.master("local-cluster[2,1,6144]")
builder = builder.config("spark.scheduler.minRegisteredResourcesRatio", 1.0)
builder = builder.config("spark.memory.fraction", 0.004)
builder = builder.config("spark.executor.memory", size)
spark = builder.getOrCreate()

print(spark.range(0, 50000, 1, 1).selectExpr("sha2(string(id), 512)").persist(getattr(StorageLevel, level)).count())
