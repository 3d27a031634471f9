prices = sc.parallelize(
    [("tea", 3), ("jam", 5), ("oat", 2), ("fig", 7)], 2
).partitionBy(3)
sold = sc.parallelize(
    [("jam", 4), ("tea", 1), ("fig", 2), ("tea", 6), ("jam", 3)], 2
)

taxed = prices.mapValues(lambda price: price * 2)
totals = sold.reduceByKey(lambda a, b: a + b, 3)
takings = taxed.join(totals, 3).mapValues(lambda pair: pair[0] * pair[1])
print(sorted(takings.collect()))
