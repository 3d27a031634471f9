runners = 150  # knob 80..400 step 10

seconds = sc.parallelize([(1200 + n * 389 % 997, n) for n in range(runners)], 2)
ranked = seconds.sortByKey(numPartitions=2)
print(ranked.count())
