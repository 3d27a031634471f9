from pyspark.sql import Row, SparkSession
from pyspark.sql.functions import udf, col
from pyspark.sql.types import ArrayType, BooleanType, IntegerType, StringType

spark = SparkSession.builder.appName("udfs").getOrCreate()

def mapper(line):
    user, film, stars, _ = line.split("\t")
    return Row(user=int(user), film=int(film), stars=int(stars))

ratings = spark.createDataFrame(spark.sparkContext.textFile("data/ratings.tsv").map(mapper)).cache()
with open("data/films.txt", encoding="latin-1") as source:
    films = spark.createDataFrame([line.rstrip().split("|") for line in source], ["film", "title", "genres"])

@udf(returnType=IntegerType())
def year(title):
    return int(title[-5:-1])

genres = udf(lambda text: text.split(","), ArrayType(StringType()))
is_old = udf(lambda y: y < 2000, BooleanType())
wrong_type = udf(lambda title: len(title) / 2, IntegerType())

films = films.select(col("film").cast(IntegerType()), "title", year("title"), genres(col("genres")).alias("genres"), wrong_type("title"))
films.show()
films.where(is_old(year("title"))).select("title").show(truncate=12)
top = ratings.groupBy("film").avg("stars").withColumnRenamed("avg(stars)", "mean").join(films, "film").orderBy(col("mean").desc(), "film")
for row in top.take(3):
    print(f"{row.title}: {row['mean']:.3f} {row.genres}")
print(sorted(films.rdd.flatMap(lambda r: r.genres).countByValue().items()))
