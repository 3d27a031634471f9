from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("chinese").getOrCreate()

# Spark 4 refuses GBK until it is told to take all of Java's encodings.
try:
    spark.read.csv("data/cities-gbk.csv", header=True, encoding="gbk").show()
except Exception as refusal:
    print(type(refusal).__name__)

spark.conf.set("spark.sql.legacy.javaCharsets", "true")
for encoding in ("gbk", "GB2312", "gb18030"):
    spark.read.csv("data/cities-gbk.csv", header=True, encoding=encoding, inferSchema=True).show()
spark.sql("SELECT hex(encode('北京', 'gbk')) AS bytes, decode(X'C9CFBAA3', 'GBK') AS city").show()

with open("data/cities-gbk.csv", encoding="gbk") as cities:
    print(cities.read().split())
print("北京a".encode("gbk"), "😀".encode("gb18030"), b"\x94\x39\xfc\x36".decode("gb18030"), "é😀".encode("gbk", "replace"))
for broken in (b"\xb1\xb1\xbe", b"a\xb1\x20", b"\x80a"):
    try:
        broken.decode("gbk")
    except UnicodeDecodeError as error:
        print(error)
