from datetime import date, datetime
from pyspark.sql.functions import *

loans = spark.createDataFrame(
    [(1, date(2024, 1, 31), "03/15/2024", datetime(2024, 3, 10, 8, 5, 9)),
     (2, date(2023, 12, 25), "02/29/2024", datetime(2024, 12, 31, 23, 59, 59)),
     (3, date(2024, 6, 1), None, None)],
    "id int, lent date, returned string, seen timestamp")
loans = loans.withColumn("returned", to_date(col("returned"), "MM/dd/yyyy"))
loans.select("id", datediff("returned", "lent"), months_between("returned", "lent").alias("months"),
             add_months("lent", 1), date_add("lent", 14).alias("due"), last_day("lent")).show()
loans.select(year("lent"), quarter("lent"), dayofweek("lent"), weekofyear("lent"), trunc("lent", "month"),
             date_format("lent", "EEE, d MMMM yyyy").alias("text")).show(truncate=False)
loans.select(hour("seen"), unix_timestamp("seen").alias("epoch"), from_unixtime(unix_timestamp("seen") + 3600, "yyyy-MM-dd HH:mm").alias("later"),
             date_trunc("day", "seen"), (col("seen") + expr("INTERVAL 2 HOURS")).alias("plus")).show()
loans.filter(col("lent") >= "2024-01-01").filter(col("lent") < current_date()).select("id").show()
print(loans.head())
