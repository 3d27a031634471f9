wanted = 4  # knob 1..6: results wanted

years = sc.parallelize(range(2001, 2025), 8)
leap = years.filter(lambda year: year % 4 == 0)
print(leap.take(wanted))
