spark.range(0, 400, 1, 4).selectExpr("id", "named_struct('a', id, 'ok', id < 100) as s").write.saveAsTable("t")
for condition in (
    "s.a > 250",
    "S.A < 5",
    "s.ok",
    "390 < id",
    "id > (select max(id) - 3 from t)",
    "id = (select max(id) from t where id < 0)",
    "not s.a <=> (select max(id) from t where id < 0)",
):
    print(spark.sql("select id from t where " + condition).count())

nested = "array(named_struct('p', id, 'q', -id), null) as r", "map(1, named_struct('p', id, 'q', -id)) as m"
inner = "if(id = 1, null, named_struct('a', id, 'c', named_struct('x', id * 2, 'y', id * 3))) as s"
spark.range(0, 4, 1, 1).selectExpr("id", inner, *nested).write.saveAsTable("n")
for items, condition in (
    ("s.c.y, r.q", "true"),
    ("r[0].q, m[1].q, try_element_at(m, 2).p", "s is not null"),
    ("s.c, s is null", "s.c.y > 0 or id = 1"),
    ("r[cast(s.a % 2 as int)].q, transform(r.q, x -> x + S.C.Y)", "m[1].q < 0"),
):
    spark.sql(f"select {items} from n where {condition}").toDF("one", "two", *["three"][: items.count("element")]).show()
