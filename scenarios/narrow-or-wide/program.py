operator = "union"  # knob "map", "union", "coalesce", "cartesian", "groupBy"

stock = sc.parallelize([("S", 3), ("M", 5), ("S", 1), ("M", 2)], 2)
doubled = stock.mapValues(lambda n: 2 * n)
grouped = doubled.groupByKey(2)

sizes = sc.parallelize(["S", "M", "L", "XL"], 4)
colours = sc.parallelize(["red", "blue"], 2)

if operator == "map":
    result = sizes.map(lambda size: size.lower())
elif operator == "union":
    result = sizes.union(colours)
elif operator == "coalesce":
    result = sizes.coalesce(2)
elif operator == "cartesian":
    result = sizes.cartesian(colours)
else:
    result = sizes.groupBy(lambda size: len(size), 2)
print(result.count())
