from pyspark.sql import SparkSession
from pyspark.sql import functions as func

spark = SparkSession.builder.appName("WordCount").getOrCreate()
lines = spark.read.text("data/letters/")
stop = spark.read.text("data/stopwords.txt").toDF("word")

words = lines.select(func.explode(func.split(func.lower(lines.value), "\\W+")).alias("word"))
words = words.filter(words.word != "").join(stop, on="word", how="left_anti")
counts = words.groupBy("word").count().sort(func.desc("count"), "word")
counts.show(counts.count())
words.distinct().groupBy(func.length("word").alias("letters")) \
    .agg(func.sort_array(func.collect_list(func.initcap("word"))).alias("words")).orderBy("letters").show(10, False)

log = spark.read.text("data/logs")
log.select(func.regexp_extract("value", r'" (\d{3}) ', 1).alias("status")).groupBy("status").count().orderBy("status").show()
