from pyspark.resource import ExecutorResourceRequests, ResourceProfileBuilder
from pyspark.sql import SparkSession

spark = (
    SparkSession.builder
    .config("spark.executor.instances", 1)
    .config("spark.executor.cores", 2)
    .getOrCreate()
)
sc = spark.sparkContext
sc.parallelize(range(2), 2).withResources(ResourceProfileBuilder().require(ExecutorResourceRequests().cores(1)).build).count()
