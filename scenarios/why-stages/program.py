reducers = 3  # knob 1..6

lines = sc.parallelize(
    ["oslo 4", "rome 18", "lima 21", "oslo 6", "lima 19", "rome 22"], 3
)
readings = lines.map(lambda line: (line[:4], int(line[5:])))
by_city = readings.partitionBy(reducers)
print(sorted(by_city.collect()))
