# A DataFrame is cached in columns, each compressed by the scheme that suits it.
# case: column, rows, level = "sha2(string(id), 512)", 60000, "MEMORY_AND_DISK_DESER"
# case: column, rows, level = "sha2(string(id), 512)", 60000, "MEMORY_ONLY"
# case: column, rows, level = "sha2(string(id), 512)", 6000, "MEMORY_AND_DISK_DESER"
# case: column, rows, level = "sha2(string(id % 10), 512)", 60000, "MEMORY_AND_DISK_DESER"
# case: column, rows, level = "id div 1000", 900000, "MEMORY_AND_DISK_DESER"
# case: column, rows, level = "id", 900000, "MEMORY_AND_DISK_DESER"
# case: column, rows, level = "xxhash64(id)", 900000, "MEMORY_AND_DISK_DESER"
# case: column, rows, level = "lpad(id, 200, '0')", 30000, "MEMORY_ONLY"
from pyspark import StorageLevel
from pyspark.sql import SparkSession

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.memory.fraction", 0.004)
spark = builder.getOrCreate()

print(spark.range(0, rows, 1, 1).selectExpr(column).persist(getattr(StorageLevel, level)).count())
