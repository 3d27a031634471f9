numbers = sc.textFile("data/numbers.txt").map(int)
print(sum(numbers.repartition(2).collect()))
