partitions = 4  # knob 3..6

scores = sc.parallelize([(n * 7 % 12, n) for n in range(12)], 2)
spread = scores.repartition(partitions)
print(spread.glom().map(len).collect())

ordered = scores.sortByKey(numPartitions=2)
print(ordered.glom().map(len).collect())
