lines = sc.parallelize(["to be or not", "to be that is", "the question to be"], 2)
words = lines.flatMap(lambda line: line.split())
counts = words.map(lambda word: (word, 1)).reduceByKey(lambda a, b: a + b, 2)
print(counts.collect())
