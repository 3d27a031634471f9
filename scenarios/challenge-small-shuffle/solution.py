readings = sc.parallelize(
    [(["oslo", "rome", "lima"][n % 3], n * 37 % 41) for n in range(300)], 4
)

both = readings.mapValues(lambda degrees: (degrees, degrees))
extremes = both.reduceByKey(lambda a, b: (min(a[0], b[0]), max(a[1], b[1])), 2)
ranges = extremes.mapValues(lambda pair: pair[1] - pair[0])
print(sorted(ranges.collect()))
