lines = sc.parallelize([
    "easy come easy go",
    "no pain no gain",
    "no news is good news",
    "first come first served",
], 2)
words = lines.flatMap(str.split)
pairs = words.map(lambda w: (w, 1))
counts = pairs.reduceByKey(
    lambda a, b: a + b)
print(sorted(counts.collect()))
