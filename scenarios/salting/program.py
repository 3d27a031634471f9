salts = 4  # knob 1..8

# Three clicks in four are on page 0.
clicks = sc.parallelize([(0 if n % 4 else n % 7 + 1, n) for n in range(120)], 3)
titles = sc.parallelize([(page, f"page {page}") for page in range(8)], 2)
print(clicks.join(titles, 4).count())

salted = clicks.map(lambda click: ((click[0], click[1] % 11 % salts), click[1]))
copies = titles.flatMap(lambda title: [((title[0], salt), title[1]) for salt in range(salts)])
print(salted.join(copies, 4).count())
