cached = False  # knob: cache the totals

sales = sc.parallelize(["tea 3", "jam 5", "tea 2", "oat 4", "jam 1", "tea 6"], 3)
pairs = sales.map(lambda line: (line[:3], int(line[4:])))
totals = pairs.reduceByKey(lambda a, b: a + b, 2)
labels = totals.map(lambda kv: f"{kv[0]}: {kv[1]}")
if cached:
    labels.cache()

print(labels.count())
print(sorted(labels.collect()))
