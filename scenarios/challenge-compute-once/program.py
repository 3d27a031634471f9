def score(n):
    return sum(digit * digit for digit in map(int, str(n)))


scores = sc.parallelize(range(100, 140), 4).map(score)
print(scores.min())
print(scores.max())
print(scores.count())
