from pyspark.resource import ResourceProfileBuilder, TaskResourceRequests
from pyspark.sql import SparkSession

spark = (
    SparkSession.builder
    .config("spark.master", "local[2]")
    .getOrCreate()
)
sc = spark.sparkContext
sc.parallelize(range(2), 2).withResources(ResourceProfileBuilder().require(TaskResourceRequests().cpus(2)).build).count()
