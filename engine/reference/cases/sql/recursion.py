spark.conf.set("spark.sql.shuffle.partitions", 3)
spark.createDataFrame(
    [(1, None, "Ada"), (2, 1, "Bo"), (3, 1, "Cy"), (4, 2, "Di"), (5, 4, "Ed")], "id int, boss int, name string"
).createOrReplaceTempView("staff")
spark.sql("""
    with recursive chain as (
        select id, name as path, 0 as depth from staff where boss is null
        union all
        select s.id, path || '/' || s.name, depth + 1 from staff s join chain c on s.boss = c.id
    ), deep as (select * from chain where depth > 0)
    select a.path, b.path from deep a join chain b on a.id = b.id + 1 order by 1
""").show(truncate=False)
for definition, rest in (
    ("(n) as (select 1 union all select n + 1 from t where n < 4)", ""),
    ("(n) as (select 1 union all select n + 1 from t)", "limit 3"),
    ("(n) as (select 1 where false union all select n + 1 from t)", ""),
    ("(n) as (select 1L union all select cast(n + 1 as int) from t where n < 3)", ""),
    ("(n) as (select 1 union all select distinct x.n + 1 from t x, t y where x.n < 3)", ""),
    ("(n) as (with top as (select 3 as m) select 1 union all select n + 1 from t, top where n < m)", ""),
    ("(n) as (select 1 union all select 2)", ""),
    ("(n) max recursion level 3 as (select 1 union all select n + 1 from t where n < 3)", ""),
    ("(n) max recursion level 3 as (select 1 union all select n + 1 from t where n < 4)", ""),
    ("(n) as (select 1 union all select n + 1L from t where n < 3)", ""),
    ("(n) as (select 1 union select n + 1 from t where n < 3)", ""),
    ("(n) as (select n from t union all select 1)", ""),
    ("(n) as (select 1 union all select max(n) from t)", ""),
    ("(n) as (select 1 union all select id from staff left join t on n = id)", ""),
    ("(n) as (select 1 union all select (select max(n) from t))", ""),
):
    try:
        spark.sql(f"with recursive t{definition} select * from t {rest}").show()
    except Exception as error:
        print(str(error).split("[")[1].split("]")[0])
