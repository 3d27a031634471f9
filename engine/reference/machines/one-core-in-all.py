from pyspark.sql import SparkSession

spark = (
    SparkSession.builder
    .config("spark.executor.instances", 1)
    .config("spark.executor.cores", 1)
    .getOrCreate()
)
sc = spark.sparkContext
print(sc.defaultParallelism)
