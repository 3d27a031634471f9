sales = 2400  # knob 1200..6000


def star_schema(sales):
    """Saves a table of facts, and those that describe it."""
    def save(name, rows, *columns, by=()):
        made = spark.range(0, rows, 1, 1).selectExpr(*columns)
        made.write.partitionBy(*by).saveAsTable(name)

    save("sales", sales, "id % 12 as month", "id % 9 as amount",
         "id * 7 % 3000 as customer", "id % 37 as product",
         by=["month"])
    save("months", 12, "id as month", "id div 3 + 1 as quarter")
    save("customers", 3000, "id as customer", "id % 50 as town")
    save("products", 37, "id as product", "id % 5 as category")


star_schema(sales)
spark.conf.set("spark.sql.shuffle.partitions", 20)
prunes = "spark.sql.optimizer.dynamicPartitionPruning.enabled"
query = """select product, sum(amount)
    from sales join months using (month)
    where quarter = 4 group by product"""
for adaptive in (False, True):
    for pruning in (False, True):
        spark.conf.set("spark.sql.adaptive.enabled", adaptive)
        spark.conf.set(prunes, pruning)
        print(len(spark.sql(query).collect()))
