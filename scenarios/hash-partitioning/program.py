partitions = 4  # knob 2..8

# Departures, keyed by the minute past the hour.
departures = sc.parallelize([(minute, "bus") for minute in range(0, 60, 4)], 3)
placed = departures.partitionBy(partitions)
print(placed.count())
