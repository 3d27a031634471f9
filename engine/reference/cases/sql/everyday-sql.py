spark.conf.set("spark.sql.shuffle.partitions", 4)
orders = spark.createDataFrame([(i, i % 5, i % 3, float(i * 7 % 11), ["new", "paid", "sent"][i % 3]) for i in range(24)], "id int, customer int, product int, amount double, status string")
customers = spark.createDataFrame([(0, "Ada", "UK"), (1, "Bo", "SE"), (2, "Cy", "UK"), (3, "Di", None), (7, "Ed", "US")], "customer int, name string, country string")
products = spark.createDataFrame([(0, "pen", 2), (1, "ink", 5), (2, "pad", 3)], "product int, label string, price int")
orders.createOrReplaceTempView("orders")
customers.createOrReplaceTempView("customers")
products.createOrReplaceTempView("products")
spark.conf.set("spark.sql.adaptive.autoBroadcastJoinThreshold", -1)
for text in (
    "select country, count(*) n from orders o join customers c on o.customer = c.customer group by country having count(*) > 1 order by n desc, country",
    "select customer, sum(amount) from orders group by 1 order by max(id)",
    "with totals as (select customer, sum(amount) t from orders group by customer) select name, t from totals join customers using (customer) where t > 5",
    "select name from customers c where not exists (select 1 from orders o where o.customer = c.customer and amount > 3)",
    "select status from orders union select name from customers union select label from products",
    "select * from (select *, row_number() over (partition by customer order by id desc) rn from orders) where rn = 1",
    "select customer, sum(case when status = 'new' then 1 else 0 end) n, count(*) filter (where amount > 2) m from orders group by customer",
    "select /*+ broadcast(c) */ id, name from orders o left join customers c on o.customer = c.customer",
    "select * from orders distribute by customer sort by id",
    "select amount, count(distinct customer) from orders group by amount",
    "select id from orders join (values (1), (2)) v(customer) using (customer)",
):
    print(spark.sql(text).collect())
