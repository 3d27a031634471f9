from pyspark.sql import functions as F

case = "a field"  # knob "a field", "a function", "JSON"

user = "named_struct('age', 20 + id % 50, 'name', concat('user ', id), 'about', repeat('text ', 20))"
stored = spark.range(0, 100, 1, 1).selectExpr("id", user + " as user")
stored.write.format("json" if case == "JSON" else "parquet").saveAsTable("events")

age = F.udf(lambda user: user.age, "long")("user") if case == "a function" else "user.age"
print(len(spark.table("events").repartition(2, "id").select(age).collect()))
