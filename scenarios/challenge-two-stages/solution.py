sales = sc.parallelize(
    [("tea", 3), ("jam", 5), ("tea", 2), ("oat", 4), ("jam", 1), ("tea", 6)], 3
)

pairs = sales.mapValues(lambda amount: (amount, 1))
sums = pairs.reduceByKey(lambda a, b: (a[0] + b[0], a[1] + b[1]), 2)
means = sums.mapValues(lambda pair: pair[0] / pair[1])
print(sorted(means.collect()))
