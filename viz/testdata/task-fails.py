numbers = sc.parallelize([4, 2, 1, 0], 2)
numbers.map(lambda n: 8 // n).collect()
