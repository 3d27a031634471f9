how = "left"  # knob "inner", "left", "right", "full", "semi", "anti"

spark.conf.set("spark.sql.shuffle.partitions", 1)
spark.conf.set("spark.sql.adaptive.enabled", False)
owners = spark.createDataFrame(
    [(1, "flat"), (2, "farm"), (3, "boat")], "home long, kind string"
)
pets = spark.createDataFrame(
    [(2, "dog"), (2, "hen"), (3, "cat"), (4, "fox")], "home long, pet string"
)

for row in owners.join(pets, "home", how).collect():
    print(*row)
