links = sc.parallelize([("a", ["b", "c"]), ("b", ["c"]), ("c", ["a"]), ("d", ["c"])], 2).partitionBy(2).cache()
ranks = links.mapValues(lambda _: 1.0)
for i in range(8):
    shares = links.join(ranks).flatMap(lambda kv: [(d, kv[1][1] / len(kv[1][0])) for d in kv[1][0]])
    ranks = shares.reduceByKey(lambda a, b: a + b, 2).mapValues(lambda r: 0.15 + 0.85 * r)
print(ranks.collect())
