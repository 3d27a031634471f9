partitions = 3  # knob 1..8

celsius = sc.parallelize([4, 9, 15, 21, 26, 24, 17, 8], partitions)
fahrenheit = celsius.map(lambda c: round(c * 1.8 + 32))
print(fahrenheit.collect())
