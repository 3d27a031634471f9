readings = sc.parallelize(
    [(["oslo", "rome", "lima"][n % 3], n * 37 % 41) for n in range(300)], 4
)

by_city = readings.groupByKey(2)
ranges = by_city.mapValues(lambda degrees: max(degrees) - min(degrees))
print(sorted(ranges.collect()))
