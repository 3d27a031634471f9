import datetime
from decimal import Decimal

import pandas as pd
from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.master("local[2]").getOrCreate()
pd.set_option("display.max_columns", 20)

people = spark.createDataFrame(
    [
        ("Ada", 36, 1.5, True, datetime.date(2020, 1, 2), Decimal("1.50"), [1, 2]),
        (None, -5, -22.125, False, None, None, None),
        ("Bo\tBo", 1200, None, True, datetime.date(2021, 3, 4), Decimal("10.00"), []),
    ],
    "name string, age int, score double, ok boolean, day date, price decimal(6,2), items array<int>",
)
table = people.toPandas()
print(table)
print(len(table), table.shape, list(table.columns), table.columns.tolist(), table.empty)
print(table.head(2))
print(table.tail(1))
print(table.head(-1)[["age", "name"]])
print(table.columns)
for name in ["name", "age", "score", "ok", "day"]:
    print(table[name])
print(table.age.tolist(), table["age"][2])
print(table["age"] * 2 + table["score"])
print(table["age"] > 0)
print(people.filter("age > 5000").toPandas())
print(people.select(F.when(F.col("age") > 0, F.col("age")).alias("some"), F.when(F.col("age") > 0, F.col("ok")).alias("b")).toPandas())

moments = spark.sql("SELECT timestamp'2020-01-02 03:04:05' AS t, timestamp'2020-01-02' AS d, timestamp'2020-01-02 03:04:05.120' AS m, struct(1, 'a') AS s").toPandas()
print(moments)
print(moments["t"])

many = spark.range(100).selectExpr("id", "id / 7 AS part", "id * 1e9 AS big", "id / 1e9 AS small", "repeat('ab', id) AS words").toPandas()
print(many[["id", "part", "big", "small"]])
print(many["part"])
print(many["id"])
print(many[["words"]].tail(2))
print(many.tail(2))
print(spark.range(2).select([(F.col("id") + i).alias(f"column_{i}") for i in range(24)]).toPandas())


@F.pandas_udf("double")
def fahrenheit(celsius: pd.Series) -> pd.Series:
    return celsius * 9 / 5 + 32


@F.pandas_udf("long")
def batch_size(numbers: pd.Series) -> pd.Series:
    return numbers * 0 + len(numbers)


product = F.pandas_udf(lambda a, b: -(a * b) // 2 % 7 + 2 ** (a % 3), "long")
ratio = F.pandas_udf(lambda a, b: abs(a) / (b - b), "double")
greeting = F.pandas_udf(lambda name: "Hi " + name, "string")
plain = F.udf(lambda n: n + 1, "long")

people.select(fahrenheit("score"), fahrenheit(fahrenheit("age")), product("age", "age"), ratio("age", "age"), greeting("name")).show()
spark.conf.set("spark.sql.execution.arrow.maxRecordsPerBatch", 3)
numbers = spark.range(0, 10, 1, 2)
print(numbers.select(batch_size("id").alias("n"), plain("id").alias("next")).collect())
spark.udf.register("fahrenheit", fahrenheit)
print(spark.sql("SELECT fahrenheit(id) AS f FROM range(3) WHERE fahrenheit(id) > 33").collect())
try:
    numbers.select(F.pandas_udf(lambda n: n / 2, "long")("id")).show()
except Exception as error:
    print(type(error).__name__)
