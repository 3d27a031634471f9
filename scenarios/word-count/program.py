reducers = 2  # knob 1..4

lines = sc.textFile("data/proverbs.txt", 2)
words = lines.flatMap(lambda line: line.split())
ones = words.map(lambda word: (word, 1))
counts = ones.reduceByKey(lambda a, b: a + b, reducers)
print(sorted(counts.collect()))
