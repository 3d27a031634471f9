from pyspark.sql import Window
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
orders = spark.createDataFrame([(i, i % 5, i % 3, float(i * 7 % 11), ["new", "paid", "sent"][i % 3]) for i in range(24)], "id int, customer int, product int, amount double, status string")
customers = spark.createDataFrame([(0, "Ada", "UK"), (1, "Bo", "SE"), (2, "Cy", "UK"), (3, "Di", None), (7, "Ed", "US")], "customer int, name string, country string")
products = spark.createDataFrame([(0, "pen", 2), (1, "ink", 5), (2, "pad", 3)], "product int, label string, price int")
orders.createOrReplaceTempView("orders")
customers.createOrReplaceTempView("customers")
products.createOrReplaceTempView("products")
orders.join(customers, "customer").join(products, "product").groupBy("country").agg(F.sum(F.col("amount") * F.col("price"))).explain()
orders.join(customers, "customer").groupBy("customer").count().explain()
orders.join(customers, "customer", "left").where("name is null").select("id").explain()
orders.join(customers, "customer", "left").where("country = 'UK'").explain()
orders.join(customers, (orders.customer == customers.customer) & (customers.country == "UK") & (orders.id > 2), "left").explain()
orders.join(customers, "customer", "left").select("status").distinct().explain()
orders.join(customers.groupBy("customer").count(), "customer", "left").select("id").explain()
orders.join(customers, "customer", "left").limit(3).explain()
orders.join(customers, "customer").limit(3).explain()
orders.join(customers, "customer").where("customer = 2").explain()
orders.join(customers, "customer").where("(country = 'UK' and id > 3) or (country = 'SE' and id < 2)").explain()
orders.join(customers, (orders.customer == customers.customer) | (orders.id == customers.customer)).explain()
orders.crossJoin(customers).where(orders.customer == customers.customer).explain()
orders.join(orders.groupBy("customer").agg(F.max("amount").alias("top")), "customer").where("amount = top").explain()
orders.alias("a").join(orders.alias("b"), ["customer", "product"]).where("a.id < b.id").select("a.id", "b.id").explain()
orders.repartition("product", "customer").join(orders.select("customer", "product"), ["customer", "product"]).explain()
orders.repartition("customer").join(orders.select("customer", "product"), ["customer", "product"]).explain()
orders.join(F.broadcast(orders.select("customer", "product")), ["customer", "product"]).explain()
orders.join(spark.range(3).toDF("product"), "product").explain()
orders.join(spark.range(3).toDF("product"), "product").where("product = 1").explain()
orders.join(spark.range(3).toDF("low"), F.expr("id between low and low + 2")).explain()
orders.crossJoin(orders.agg(F.sum("amount").alias("total"))).select((F.col("amount") / F.col("total")).alias("share")).explain()
orders.join(customers.limit(2), "customer").explain()
orders.join(customers.where("1 = 0"), "customer", "left").explain()
orders.groupBy("customer").count().join(customers, "customer", "left_semi").explain()
orders.join(products, "product").join(customers, "customer", "left_anti").explain()
orders.union(orders).join(customers, "customer", "left_semi").explain()
orders.withColumn("salt", F.col("id") % 2).join(customers.withColumn("salt", F.explode(F.array(F.lit(0), F.lit(1)))), ["customer", "salt"]).explain()
orders.join(customers, F.upper(orders.status) == customers.name).explain()
orders.join(customers, "customer").orderBy("customer").explain()
orders.join(customers, "customer").sortWithinPartitions("customer").explain()
orders.select("customer").exceptAll(customers.select("customer")).explain()
for text in (
    "select country, count(*) n from orders o join customers c on o.customer = c.customer group by country having count(*) > 1 order by n desc",
    "select customer from orders group by customer having sum(amount) > 3",
    "select customer, sum(amount) from orders group by 1 order by max(id)",
    "select distinct status from orders order by status",
    "with totals as (select customer, sum(amount) t from orders group by customer) select name, t from totals join customers using (customer) where t > 5",
    "with totals as (select customer, sum(amount) t from orders group by customer) select * from totals where t = (select max(t) from totals)",
    "select name from customers c where not exists (select 1 from orders o where o.customer = c.customer and amount > 3)",
    "select name from customers where customer in (select customer from orders group by customer having count(*) > 4) and country = 'UK'",
    "select name from customers where exists (select 1 from orders where amount > 9)",
    "select id from orders where (customer, product) in (select customer, 1 from customers)",
    "select id, amount - (select avg(amount) from orders) as above from orders",
    "select (select max(id) from orders) as a, (select min(id) from orders) as b",
    "select id from orders o join products p on o.product = p.product where customer in (select customer from customers)",
    "select status from orders union select name from customers union select label from products",
    "select id from orders union all select 1.5",
    "select * from (select *, row_number() over (partition by customer order by id desc) rn from orders) where rn = 1",
    "select customer, sum(case when status = 'new' then 1 else 0 end) n, count(*) filter (where amount > 2) m from orders group by customer",
    "select /*+ repartition(3, customer) */ * from orders",
    "select /*+ broadcast(c) */ id, name from orders o left join customers c on o.customer = c.customer",
    "select * from orders distribute by customer sort by id",
    "select id, label from orders, products, customers where orders.customer = customers.customer and products.price = customers.customer",
    "select count(*) from (select * from orders limit 3)",
    "select id from orders join (values (1), (2)) v(customer) using (customer)",
):
    spark.sql(text).explain()
