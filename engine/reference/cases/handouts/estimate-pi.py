import random
from pyspark.sql import SparkSession

spark = SparkSession.builder.master("local[2]").appName("Pi").getOrCreate()
sc = spark.sparkContext
SLICES, N = 4, 4000

def hits(index, numbers):
    rng = random.Random(100 + index)
    yield sum(1 for _ in numbers if rng.random() ** 2 + rng.uniform(-1, 1) ** 2 <= 1)

per_slice = sc.parallelize(range(N), SLICES).mapPartitionsWithIndex(hits)
print(per_slice.collect())
print("Pi is roughly %f" % (4.0 * per_slice.sum() / N))
numbers = sc.range(1, 41)
print(numbers.sample(False, 0.25, seed=3).collect())
print(numbers.sample(True, 0.2, 5).collect())
train, test = numbers.randomSplit([0.8, 0.2], seed=17)
print(train.count(), test.collect())
print(spark.version, sc.appName, sc.master, sc.defaultParallelism)
