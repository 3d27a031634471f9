from pyspark.sql import SparkSession
from pyspark.sql.utils import AnalysisException
from pyspark.errors import ParseException

spark = SparkSession.builder.getOrCreate()
sc = spark.sparkContext
df = sc.parallelize([("a", "1"), ("b", "two")]).toDF(["key", "text"])

for attempt in (lambda: df.select("kye"), lambda: spark.table("nowhere"), lambda: spark.read.csv("data/missing.csv"),
                lambda: df.union(df.select("key")), lambda: spark.sql("SELEC 1")):
    try:
        attempt()
    except ParseException as e:
        print("syntax:", e.getCondition())
    except AnalysisException as e:
        print("analysis:", e.getCondition())

try:
    df.filter(df.key == "a" and df.text == "1")
except ValueError as e:
    print(type(e).__name__)
try:
    df.kye
except AttributeError:
    print("no such attribute")
try:
    df.select(df.text.cast("int")).show()
except Exception as e:
    print("CAST_INVALID_INPUT" in str(e))
df.selectExpr("try_cast(text AS int) AS n").show()
try:
    sc.parallelize([]).first()
except ValueError as e:
    print(e)
finally:
    spark.stop()
