spark.conf.set("spark.sql.shuffle.partitions", 3)
spark.range(0, 6, 1, 1).selectExpr("id as k", "nullif(id % 3, 2) as g").createOrReplaceTempView("a")
spark.range(0, 9, 1, 2).selectExpr("id % 4 as k", "id as v").createOrReplaceTempView("b")
for query in (
    "select * from a, lateral (select a.k + 1 as n), lateral (select n * 2 as m, a.g) t",
    "select t.* from a, lateral (select k, v from b where b.k = a.k) t",
    "select * from a left join lateral (select v from b where b.k = a.k) t on v > 3",
    "select * from a, lateral (select count(*) as c, max(v) as m from b where b.k = a.g)",
    "select * from a, lateral (select count(*) as c from b where b.k = a.k having count(*) < 2)",
    "select * from a, lateral (select v from b where b.k = a.k order by v desc limit 2)",
    "select * from a left join lateral (select b.k as j from b where v > a.k + 4 order by v limit 1)",
    "select * from a, lateral (select v + a.g as w, a.k from b where b.k = a.k)",
    "select * from a, lateral (select sum(v) as s from b where b.k < a.k)",
    "select * from a, lateral (select sum(v) as s from b where b.k % 2 = a.g)",
    "select * from a, lateral (select v % 2 as odd, count(*) as c from b where v < a.k group by 1)",
    "select * from a, lateral (select a.k as z union all select v from b where v = a.g)",
    "select * from a, lateral (select x.v from b x join b y on x.v = y.v + a.k where y.v = 8)",
    "select * from a, lateral (select 1 as one where a.k > 3)",
    "select * from a, lateral (select v, rank() over (order by v desc) as r from b where b.k > a.k + 1)",
    "select * from a, lateral (select v, sum(v) over (partition by v % 2) as s from b where b.k = a.g)",
    "select * from a, lateral (select count(*) + a.k as n from b where b.k = a.k)",
    "select * from a, lateral (select distinct v % 2 as odd from b where v < a.k)",
    "select * from a, lateral (select explode(array(a.k, 1)) as x, 2 as y)",
    "select k, (select a.k + 1) as next, (select count(*) + (select max(v) from b) from b where b.k = a.k) as n from a",
    "select t.x from a, lateral explode(array(k, g)) t(x)",
    "select * from a left join lateral explode(array(k, g)) t(x) on x > 3",
    "select * from a, lateral (select v from b where b.k = a.k) t join b c on c.v = t.v + a.k",
    "select k, (select v from b where b.k = a.k order by v desc limit 1) as last from a",
    "select k, (select count(*) from b where b.k % 2 = a.k) as n from a",
    "select k from a where exists (select count(*) from b where b.k = a.k)",
    "select * from a right join lateral (select a.k)",
    "select * from a join lateral (select a.k) using (k)",
    "select * from a, lateral (select sum(v + a.g) from b)",
    "select * from a, (select a.k)",
):
    try:
        rows = spark.sql(query)
        rows.toDF(*[f"{name}{i}" for i, name in enumerate(rows.columns)]).orderBy(*range(1, len(rows.columns) + 1)).show()
    except Exception as error:
        print(type(error).__name__)
