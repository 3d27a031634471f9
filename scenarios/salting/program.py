salts = 4  # knob 1..8

# Three clicks in four are on the page "home".
pages = ["home", "news", "shop", "help"]
clicks = sc.parallelize(
    [("home" if n % 4 else pages[n % 3 + 1], n) for n in range(120)], 3
)
titles = sc.parallelize([(page, page.title()) for page in pages], 2)
print(clicks.join(titles, 4).count())

salted = clicks.map(
    lambda click: (f"{click[0]}-{click[1] % 11 % salts}", click[1])
)
copies = titles.flatMap(
    lambda title: [(f"{title[0]}-{salt}", title[1]) for salt in range(salts)]
)
print(salted.join(copies, 4).count())
