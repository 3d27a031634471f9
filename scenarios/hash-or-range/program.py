partitions = 4  # knob 2..6

# Prices in cents: many cheap things, few dear ones, and all in whole tens.
items = sc.parallelize([(10 * (n * n // 8 + n), n) for n in range(24)], 3)
hashed = items.partitionBy(partitions)
print(hashed.glom().map(len).collect())
ranged = items.sortByKey(numPartitions=partitions)
print(ranged.glom().map(len).collect())
