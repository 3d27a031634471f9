partitions = 1  # knob 1..3

spark.conf.set("spark.sql.shuffle.partitions", partitions)
spark.conf.set("spark.sql.adaptive.enabled", False)
loans = spark.createDataFrame(
    [(7, "May"), (2, "May"), (4, "June"), (2, "July"), (9, "July")],
    "book long, month string",
)
copies = spark.createDataFrame(
    [(4, "A1"), (2, "B3"), (5, "B4"), (2, "C2"), (9, "C7")],
    "book long, shelf string",
)

print(len(loans.join(copies, "book").collect()))
