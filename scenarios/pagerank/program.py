keep_partitioner = False  # knob: use mapValues

pages = [("a", ["b", "c"]), ("b", ["c"]), ("c", ["a"]), ("d", ["c"])]
links = sc.parallelize(pages, 2).partitionBy(2).cache()
if keep_partitioner:
    ranks = links.mapValues(lambda targets: 1.0)
else:
    ranks = links.map(lambda page: (page[0], 1.0))

joined = links.join(ranks)
shares = joined.flatMap(
    lambda page: [(to, page[1][1] / len(page[1][0])) for to in page[1][0]]
)
new_ranks = shares.reduceByKey(lambda a, b: a + b, 2)
print(sorted(new_ranks.collect()))
