import math
import re
from collections import Counter

docs = sc.parallelize([
    ("d1", "the cat sat on the mat"),
    ("d2", "The dog sat; the dog barked."),
    ("d3", "A cat and a dog"),
    ("d4", ""),
])
N = docs.count()
tokens = docs.mapValues(lambda text: re.findall(r"[a-z']+", text.lower()))
tf = tokens.flatMap(lambda d: [(w, (d[0], n / len(d[1]))) for w, n in Counter(d[1]).items()])
idf = tokens.flatMap(lambda d: set(d[1])).map(lambda w: (w, 1)).reduceByKey(lambda a, b: a + b) \
            .mapValues(lambda n: math.log10(N / n))
scores = tf.join(idf).map(lambda x: (x[1][0][0], (x[0], round(x[1][0][1] * x[1][1], 4))))
for doc, terms in scores.groupByKey().sortByKey().collect():
    print(doc, sorted(terms, key=lambda t: (-t[1], t[0]))[:3])
bigrams = tokens.values().flatMap(lambda ws: zip(ws, ws[1:]))
print(bigrams.map(lambda b: (" ".join(b), 1)).reduceByKey(lambda a, b: a + b).collect())
