from pyspark import SparkContext, StorageLevel

sc = SparkContext(master="local[4]", appName="Lab 3")

def describe(title, rdd):
    print(f"{title:-<22} {rdd.getNumPartitions()} partitions, partitioner: {rdd.partitioner is not None}")
    for i, part in enumerate(rdd.glom().collect()):
        print(f"  [{i}] {part}")

numbers = sc.parallelize(range(1, 15))
describe("default", numbers)
describe("repartition", numbers.repartition(6))
describe("coalesce", numbers.coalesce(2))
orders = sc.parallelize([("NO", 3), ("PE", 9), ("IN", 4), ("NO", 1), ("KE", 7), ("IN", 2)])
placed = orders.partitionBy(3, lambda code: ord(code[0])).persist(StorageLevel.MEMORY_AND_DISK)
describe("partitionBy", placed)
describe("mapValues", placed.mapValues(lambda n: n * 10))
describe("sorted within", orders.repartitionAndSortWithinPartitions(2))
print(placed.is_cached, placed.getStorageLevel())
placed.unpersist()
evens = numbers.filter(lambda n: n % 2 == 0)
print(evens.intersection(sc.parallelize([2, 3, 4])).collect(), numbers.subtract(evens).collect())
print((evens + sc.emptyRDD()).isEmpty(), sc.union([evens, evens]).getNumPartitions())
print(numbers.zipWithUniqueId().take(5), numbers.fold(1, lambda a, b: a + b))
