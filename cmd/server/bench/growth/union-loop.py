N = 2000
numbers = sc.parallelize([0], 1)
for i in range(N):
    numbers = numbers.union(sc.parallelize([i], 1))
print(numbers.count())
