wanted = 2  # knob 1..4: results wanted

prices = sc.parallelize([12, 80, 45, 95, 7, 60, 33, 70], 1)
taxed = prices.map(lambda price: price * 120 // 100)
dear = taxed.filter(lambda price: price > 60)
print(dear.take(wanted))
