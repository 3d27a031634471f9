N = 1000
counts = sc.parallelize([(i % 10, 1) for i in range(100)], 2)
for _ in range(N):
    counts = counts.map(lambda pair: pair).reduceByKey(lambda a, b: a + b).cache()
    counts.count()
print(counts.count())
