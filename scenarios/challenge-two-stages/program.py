sales = sc.parallelize(
    [("tea", 3), ("jam", 5), ("tea", 2), ("oat", 4), ("jam", 1), ("tea", 6)], 3
)

totals = sales.reduceByKey(lambda a, b: a + b, 2)
counts = sales.mapValues(lambda amount: 1).reduceByKey(lambda a, b: a + b, 3)
means = totals.join(counts).mapValues(lambda pair: pair[0] / pair[1])
print(sorted(means.collect()))
