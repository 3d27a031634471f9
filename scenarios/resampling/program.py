large = 300  # knob 10..400 step 10: records in the large partition

small = sc.parallelize([(n * 37 % 500, "shop") for n in range(50)], 5)
big = sc.parallelize([(n * 91 % 500, "web") for n in range(large)], 1)
orders = small.union(big)
ordered = orders.sortByKey(numPartitions=2)
print(ordered.count())
