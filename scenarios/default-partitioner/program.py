order_partitions = 6  # knob 2..24

customers = sc.parallelize(
    [(1, "gold"), (2, "new"), (3, "new")], 2
).partitionBy(2)
orders = sc.parallelize(
    [(order % 3 + 1, order) for order in range(24)], order_partitions
)
joined = customers.join(orders)
print(joined.getNumPartitions(), joined.count())
