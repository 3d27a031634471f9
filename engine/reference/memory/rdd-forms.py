# The same pairs as objects and as bytes. PySpark always caches pickles, and compresses them.
# case: rows, deserialized, serializer, compress = 100000, True, "Java", "false"
# case: rows, deserialized, serializer, compress = 10000, True, "Java", "false"
# case: rows, deserialized, serializer, compress = 40000, False, "Java", "false"
# case: rows, deserialized, serializer, compress = 40000, False, "Kryo", "false"
# case: rows, deserialized, serializer, compress = 40000, False, "Java", "true"
from pyspark import StorageLevel
from pyspark.sql import SparkSession

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.memory.fraction", 0.004)
builder = builder.config("spark.serializer", f"org.apache.spark.serializer.{serializer}Serializer")
builder = builder.config("spark.rdd.compress", compress)
spark = builder.getOrCreate()
sc = spark.sparkContext

pairs = sc.parallelize([(i, f"user{i}") for i in range(rows)], 1).persist(StorageLevel(False, True, False, deserialized))
print(pairs.count())
