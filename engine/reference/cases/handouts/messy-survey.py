from pyspark.sql import SparkSession
from pyspark.sql.functions import col, count, when, trim, coalesce, lit
from pyspark.sql.types import *

spark = SparkSession.builder.getOrCreate()
path = "data/survey.csv"
spark.read.csv(path, header=True, inferSchema=True).show()

schema = StructType().add("name", "string").add("age", IntegerType()).add("score", DoubleType()).add("comment", StringType())
spark.read.csv(path, schema=schema).show(truncate=False)
spark.read.schema(schema).option("mode", "DROPMALFORMED").csv(path).show()

df = spark.read.csv(path, schema=schema, multiLine=True, escape='"', nullValue="n/a",
                    ignoreLeadingWhiteSpace=True, ignoreTrailingWhiteSpace=True)
df = df.filter(~col("name").rlike("^(name|Customer)"))
df.show()
df.select([count(when(col(c).isNull(), c)).alias(c) for c in df.columns]).show()
average = df.agg({"age": "avg"}).first()[0]
df.fillna({"age": int(average), "score": 0.0}).withColumn("comment", coalesce(trim("comment"), lit("-"))).replace("late", "LATE").show()
