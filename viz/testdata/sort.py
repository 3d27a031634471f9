pairs = sc.parallelize([(k * 7 % 12, k) for k in range(12)], 2)
print(pairs.sortByKey(numPartitions=3).keys().collect())
