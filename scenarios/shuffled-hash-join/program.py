hinted = True  # knob: ask for a hash join

spark.conf.set("spark.sql.shuffle.partitions", 2)
spark.conf.set("spark.sql.adaptive.enabled", False)
flights = spark.createDataFrame(
    [("OSL", 7), ("LIM", 9), ("OSL", 11), ("ROM", 12),
     ("NBO", 14), ("LIM", 18), ("ROM", 20), ("AKL", 22)],
    "code string, hour long",
)
airports = spark.createDataFrame(
    [("OSL", "Oslo"), ("LIM", "Lima"), ("ROM", "Rome"), ("NBO", "Nairobi")],
    "code string, city string",
)

if hinted:
    airports = airports.hint("shuffle_hash")
print(len(flights.join(airports, "code").collect()))
