# A block does not evict the one that it is being made from.
# case: fraction = 0.05
# case: fraction = 0.0075
from pyspark.sql import SparkSession

spark = SparkSession.builder.master("local[1]").config("spark.memory.fraction", fraction).getOrCreate()
calls = spark.sparkContext.accumulator(0)


def texts(part):
    calls.add(1)
    return [str(j).zfill(640) for j in range(5000)]


source = spark.sparkContext.parallelize([0], 1).flatMap(texts).cache()
print(source.count(), source.map(lambda text: text + "!").cache().count(), source.count(), calls.value)
