stock_partitions = 3  # knob 2..4

prices = sc.parallelize(
    [("tea", 3), ("jam", 5), ("oat", 2), ("fig", 7)], 2
).partitionBy(3)
stock = sc.parallelize(
    [("jam", 40), ("tea", 15), ("fig", 8), ("oat", 60)], 2
).partitionBy(stock_partitions)
joined = prices.join(stock)
print(sorted(joined.collect()))
