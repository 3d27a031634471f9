A = [[1, 2, 0], [0, -1, 3.5]]
B = [[2, 1], [0, 4], [1, -2]]

def cells(matrix):
    return sc.parallelize([(i, j, v) for i, row in enumerate(matrix) for j, v in enumerate(row) if v != 0], 2)

left = cells(A).map(lambda c: (c[1], (c[0], c[2])))
right = cells(B).map(lambda c: (c[0], (c[1], c[2])))
product = (left.join(right)
               .values()
               .map(lambda p: ((p[0][0], p[1][0]), p[0][1] * p[1][1]))
               .reduceByKey(lambda x, y: x + y, numPartitions=3))
print(product.glom().collect())
result = product.collectAsMap()
for i in range(len(A)):
    print(" ".join(f"{result.get((i, j), 0):7.2f}" for j in range(len(B[0]))))
rows, columns = sc.parallelize(A, 2), sc.parallelize(list(zip(*B)), 2)
print(rows.cartesian(columns).map(lambda rc: sum(a * b for a, b in zip(*rc))).collect())
