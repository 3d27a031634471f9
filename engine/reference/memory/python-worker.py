# PySpark groups and sorts in its workers, which have a limit of their own.
# case: limit, operator = "512m", "groupByKey"
# case: limit, operator = "64m", "groupByKey"
# case: limit, operator = "512m", "reduceByKey"
# case: limit, operator = "64m", "reduceByKey"
# case: limit, operator = "512m", "sortByKey"
# case: limit, operator = "64m", "sortByKey"
from pyspark.sql import SparkSession

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.memory.fraction", 0.004)
builder = builder.config("spark.python.worker.memory", limit)
spark = builder.getOrCreate()
sc = spark.sparkContext

pairs = sc.parallelize(range(30000), 1).map(lambda i: (i, str(i).zfill(4000)))
shuffled = {
    "groupByKey": lambda: pairs.groupByKey(1),
    "reduceByKey": lambda: pairs.reduceByKey(max, 1),
    "sortByKey": lambda: pairs.sortByKey(True, 1),
}
print(shuffled[operator]().count())
