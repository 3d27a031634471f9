a = sc.parallelize([("a", 1), ("b", 2), ("c", 3), ("a", 4), ("d", 5), ("b", 6)], 3)
b = a.groupByKey(3)
c = sc.parallelize([("a", 10), ("b", 20), ("c", 30), ("f", 35)], 2)
d = c.map(lambda kv: (kv[0], kv[1] + 1))
e = sc.parallelize([("d", 40), ("e", 50), ("a", 60)], 2)
f = d.union(e)

join_partitions = 3  # knob 2..4
g = b.join(f, join_partitions)
print(g.count())
