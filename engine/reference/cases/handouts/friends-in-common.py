from itertools import combinations

network = {"ann": "bob cy dee", "bob": "ann cy eve", "cy": "ann bob dee eve", "dee": "ann cy", "eve": "bob cy", "flo": ""}
friends = sc.parallelize(list(network.items()), 3).mapValues(str.split)

already = friends.flatMap(lambda p: [(tuple(sorted((p[0], f))), None) for f in p[1]])
mutual = friends.flatMap(lambda p: [(pair, p[0]) for pair in combinations(sorted(p[1]), 2)])
suggestions = mutual.subtractByKey(already) \
    .aggregateByKey(set(), lambda s, v: s | {v}, lambda s, t: s.union(t))
for (a, b), via in suggestions.collect():
    print(a, "should meet", b, "through", via)
print(friends.flatMapValues(lambda fs: fs).map(lambda e: e[::-1]).lookup("cy"))
print(friends.max(lambda p: len(p[1]))[0], friends.filter(lambda p: not p[1]).keys().collect())
