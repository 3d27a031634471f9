numbers = sc.parallelize(range(40), 3)
pairs = numbers.map(lambda n: ("ab"[n % 2], n))
print(numbers.sample(True, 0.3, 7).collect(), numbers.sample(True, 1.5, 7).collect())
print(pairs.sampleByKey(False, {"a": 0.2, "b": 0.7}, 7).collect())
print(pairs.sampleByKey(True, {"a": 0.2, "b": 1.2}, 7).collect())
print([part.collect() for part in numbers.randomSplit([1, 3], 7)])
for replace, count in [(False, 5), (True, 5), (True, 50), (False, 50), (False, 0)]:
    print(numbers.takeSample(replace, count, 7))

words = sc.parallelize([("pear", 1), ("Apple", 2), ("fig", 3), ("Quince", 4), ("banana", 5), ("Date", 6)], 2)
print(words.sortByKey(False, 2, lambda word: word.lower()).glom().collect())
print(words.repartitionAndSortWithinPartitions(2, len, False, lambda word: word.lower()).glom().collect())
