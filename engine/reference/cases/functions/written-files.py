# What the writers put in their files, and what is read back.
import os
import re
import tempfile

folder = tempfile.mkdtemp()
table = spark.sql("""
    select * from values
        (1, 'a,b', 1e10, date '2024-02-29', timestamp '2024-02-29 13:05:09.5', 1.50, true),
        (2, ' say "hi" \\\\ ', cast('nan' as double), null, timestamp '2024-02-29', null, false),
        (null, '', null, null, null, null, null),
        (2, 'x/y:z', 0.5e0, null, null, null, null)
    as t(n, s, x, d, t, m, b)
""").coalesce(1)


def list_files(path, shown=True):
    for name in sorted(os.listdir(path)):
        if os.path.isdir(f"{path}/{name}"):
            print(name + "/")
            list_files(f"{path}/{name}", shown)
        elif not name.startswith("."):
            print(re.sub(r"[0-9a-f]{8}-[0-9a-f-]{27}", "ID", name), repr(open(f"{path}/{name}").read()) if shown else "")


def write(name, writer, form, shown=True):
    writer.save(f"{folder}/{name}", format=form)
    list_files(f"{folder}/{name}", shown)


def read_back(frame):
    print(frame.dtypes, sorted(repr(tuple(row)) for row in frame.take(20)))


write("plain", table.write.option("header", True), "csv")
read_back(spark.read.csv(f"{folder}/plain", header=True, inferSchema=True))
write("options", table.write.options(sep=";", nullValue="NA", escape='"', dateFormat="d.M.yy", timestampFormat="HH:mm"), "csv")
write("quoted", table.select("n", "s").write.options(quoteAll=True, header=True), "csv")
write("one", table.select("n").write.option("maxRecordsPerFile", 3), "csv")
write("none", table.filter("n > 5").write.option("header", True), "csv")
write("json", table.selectExpr("*", "array(n) a", "map('k', n) p", "struct(d) r").write, "json")
write("text", table.select("s").write, "text")
write("packed", table.write.option("compression", "gzip"), "json", False)
read_back(spark.read.json(f"{folder}/packed"))
write("parts", table.select("n", "s", "d", "x").write.partitionBy("n", "s"), "csv")
read_back(spark.read.csv(f"{folder}/parts"))
read_back(spark.read.csv(f"{folder}/parts/n=2"))
write("stored", table.selectExpr("*", "array(m) a", "map('k', d) p", "struct(s) r").write.partitionBy("b"), "parquet", False)
read_back(spark.read.parquet(f"{folder}/stored"))
for mode in ["append", "ignore", "overwrite", "error"]:
    try:
        table.write.json(f"{folder}/json", mode=mode)
        print(mode, spark.read.json(f"{folder}/json").count())
    except Exception as error:
        print(mode, error.getCondition())
