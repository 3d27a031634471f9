# Only the teacher has this line.
print(sc.textFile("data/numbers.txt").map(int).sum())
