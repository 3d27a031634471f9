from pyspark.sql import SparkSession
from pyspark.sql.types import StructType,StructField, StringType, IntegerType

spark = SparkSession.builder.master("local[1]") \
                    .appName('first steps') \
                    .getOrCreate()

data = [("Ines","","Vale","3661","F",3000),
    ("Omar","K","","4028","M",4000),
    ("Tove","","Berg","4211","F",4000),
    ("Wei","Ann","Long","3919",None,4100),
    ("Ines","","Vale","3661","F",3000),
    ("Jun","May","Ito","","M",-1)
  ]
schema = StructType([ \
    StructField("first",StringType(),True), \
    StructField("middle",StringType(),True), \
    StructField("last",StringType(),True), \
    StructField("id", StringType(), False), \
    StructField("gender", StringType(), True), \
    StructField("salary", IntegerType(), True) \
  ])

df = spark.createDataFrame(data=data,schema=schema)
df.printSchema()
df.show(truncate=False)
print(df.columns, df.dtypes, df.count(), df.distinct().count())
print(df)
df.withColumn("bonus", df.salary * 0.3).withColumnRenamed("first", "name").drop("middle", "id").show(3)
df.filter((df.gender == "F") | ~df["last"].startswith("L")).select(df.columns[:2]).show()
df.where(df.gender.isin("M", "X") & df.salary.between(0, 5000)).show(vertical=True)
df.dropDuplicates(["salary"]).select("salary").sort(df.salary.desc()).show()
df.selectExpr("upper(first) as shout", "salary / 12", "cast(salary as string) s").limit(2).show()
print(df.first(), df.head(2)[1]["first"], df.take(1)[0].asDict())
df.describe("salary").show()
