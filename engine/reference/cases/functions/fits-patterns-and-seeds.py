from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.master("local[2]").getOrCreate()


def attempt(make):
    try:
        frame = make()
        print(frame.schema.simpleString(), [tuple(row) for row in frame.take(20)])
    except Exception:
        print("fails")


points = spark.sql("SELECT * FROM VALUES (1, 2, 1), (1, 5, 2), (1, 6, 4), (1, NULL, 9), (2, 3, 1), (2, 3, 2), (3, 1, 5), (3, 2, 5), (4, NULL, 1) t(g, y, x)").coalesce(1)
for name in "count avgx avgy sxx syy sxy slope intercept r2".split():
    attempt(lambda: points.groupBy("g").agg(getattr(F, "regr_" + name)("y", "x")).orderBy("g"))

amounts = spark.sql("SELECT * FROM VALUES (1234.5), (-7.25), (0), (0.5), (12), (123456.789) t(n)")
for pattern in ["9,999.99", "0000.00", "$999.99", "S9999.99", "9999.99MI", "MI99", "9G999D9S", "99", "999.", "S$09.999"]:
    attempt(lambda: amounts.select(F.to_char("n", F.lit(pattern))))
texts = spark.sql("SELECT * FROM VALUES ('1,234.5'), ('12'), (' 012 '), ('-7.25'), ('$3.5'), ('<4>'), ('.5'), ('1234'), ('5-'), ('') t(s)")
for pattern in ["9,999.99", "000", "S99.99", "$9.9", "9PR", "9999", "9MI", "9X"]:
    attempt(lambda: texts.select(F.try_to_number("s", F.lit(pattern))))

one, rows = spark.range(0, 1, 1, 1), spark.range(0, 4, 1, 2)
for text in [
    "to_number('x', '9')", "to_varchar(date'2024-02-29', 'd MMM') AS d, to_char(X'6162', 'hex') AS h", "to_binary('f0a'), to_binary('YWI=', 'base64')", "to_binary('xyz')",
    "try_to_binary('xyz'), try_to_binary('a!', 'base64')", "contains(X'0102', X'02'), startswith(X'0102', X'02')", "getbit(5, 2), bit_get(-1L, 63)", "bit_get(1, 32)",
    "is_valid_utf8(string(X'ff')), make_valid_utf8(string(X'61ff')), try_validate_utf8(string(X'ff'))", "validate_utf8(string(X'ff'))",
    "quote('it\\'s'), try_url_decode('%'), elt(2, 'a', 'b')", "current_catalog(), current_database()",
    "bitmap_bucket_number(32769), bitmap_bit_position(32769), bitmap_bucket_number(-5), bitmap_bit_position(-5)",
    "try_add(date'2024-01-31', INTERVAL 1 MONTH), try_subtract(date'2024-03-01', 1)",
]:
    attempt(lambda: spark.sql("SELECT " + text))
attempt(lambda: rows.select(F.uuid(9), F.shuffle(F.sequence(F.lit(1), F.lit(6)), 9), F.randstr(6, 9), F.uniform(1, 7, 9), F.uniform(-1.0, 1, 9)))
attempt(lambda: rows.select(F.bitmap_count(F.bitmap_construct_agg(F.col("id") % 3)), F.bitmap_count(F.bitmap_or_agg(F.unhex(F.hex("id")))), F.mode("id", True)))
attempt(lambda: one.select(F.listagg_distinct(F.lit("a"), "-"), F.call_function("max", "id"), F.listagg(F.lit(b"a"), b"-")))
attempt(lambda: one.select(F.first_value("id", ignoreNulls=True), F.ucase(str=F.lit("a")), F.lit(-2).transform(F.abs)))
attempt(lambda: one.select(F.lit("2024-01-01 10:20:00").cast("timestamp").alias("t")).groupBy(F.window("t", "1 hour")).count().select(F.window_time("window").cast("string").alias("t")))

for name in ["sales", "sales_old", "people"]:
    one.createOrReplaceTempView(name)
print([[table.name for table in spark.catalog.listTables(pattern=pattern)] for pattern in ["SALES*", "people|sales", "("]])
print(spark.catalog.getTable("sales"), spark.catalog.listCatalogs(), spark.catalog.listDatabases("x*"), spark.catalog.getDatabase("spark_catalog.default").name)
attempt(lambda: spark.read.csv(spark.sparkContext.parallelize(["a;b", "'1;2';3"], 1), None, ";", "UTF-8", "'", None, None, True))
