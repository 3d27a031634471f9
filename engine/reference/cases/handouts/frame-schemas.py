from pyspark.sql.types import NumericType
from pyspark.sql import Row, SparkSession, Window
from pyspark.sql import functions as F

spark = SparkSession.builder.config("spark.sql.shuffle.partitions", 3).getOrCreate()
import datetime
import json
from collections import namedtuple
from decimal import Decimal

from pyspark.sql.types import *

Point = namedtuple("Point", "x y")
Person = Row("name", "age")
ada = Row(name="Ada", age=36, home=Row(city="Oslo"))
print(Person, Person("Bo", 25), ada, ada.asDict(), ada.asDict(True), ada[0], ada["age"], "age" in ada, len(ada), ada[:2], ada.__fields__)
print(ada == ("Ada", 36, ("Oslo",)), sorted([Person("b", 1), Person("a", 2)]), isinstance(ada, tuple), list(ada))
for data in ([Point(1, 2.5)], [{"b": 1, "a": None}, {"a": "x", "c": True}], [[1, "a"], [None, "b"]], [ada], [(1, "a"), ("b", 2.5)]):
    frame = spark.createDataFrame(data)
    print(frame, frame.collect())
rich = spark.createDataFrame(
    [(datetime.date(2024, 2, 29), datetime.datetime(2024, 2, 29, 1, 2, 3, 400), Decimal("1.50"), [[1], []], {"hair": "red", "eye": "blue", "z": None}, (1, "a"))],
    ["day", "moment"],
)
rich.printSchema()
rich.show(truncate=False)
print(rich.first(), rich.schema.simpleString(), rich.dtypes)
spark.createDataFrame([({"b": 1, "a": 2},), ({"one": 1, "two": 2, "three": 3, "four": 4, "five": 5},), ({"x": 1, "h": 2, "d": 3},)], ["m"]).show(truncate=False)
schema = StructType([StructField("n", IntegerType(), False), StructField("tags", ArrayType(StringType()))]).add("price", DecimalType(5, 2)).add("m", MapType(StringType(), FloatType()))
print(schema, schema.names, len(schema), schema["n"], schema[1].dataType.elementType, [f.dataType.typeName() for f in schema], schema.json(), schema.toDDL())
print(StructType.fromJson(json.loads(schema.json())) == schema, StringType() == StringType(), isinstance(schema[0].dataType, NumericType))
spark.createDataFrame([(1, ["a"], Decimal("3.145"), {"k": 0.1}), {"n": 2}], schema).show()
spark.createDataFrame([1, 2], IntegerType()).show()
spark.createDataFrame(["a"], "string").toDF("letter").show()
spark.createDataFrame([], "a: int, b: string").show()
spark.createDataFrame([(1, 2.5, True, [1, 2])], "a string, b string, c string, d string").show()
spark.sparkContext.parallelize([(1, None), (2, "b"), (3, 4)], 2).toDF(["n", "s"]).show()
spark.sparkContext.parallelize([(1,), (2.5,)]).toDF().show()
for data, given in [
    ([1, 2], None), ([], ["a"]), ([(None,)], ["a"]), ([(1,), (2.5,)], ["a"]), ([(1,)], "a double"), ([(1, 2)], "a int"),
    ([(None,)], "a int not null"), ([(2**40,)], "a int"), ([(1,)], ["a", "b"]),
]:
    try:
        spark.createDataFrame(data, given)
    except (TypeError, ValueError, IndexError) as problem:
        print(type(problem).__name__, str(problem).split()[0])


@F.udf(returnType=ArrayType(IntegerType()))
def lengths(words):
    return [len(word) for word in words]


@F.udf
def shout(word):
    return word.upper()


def halves(n):
    return n // 2, n / 2


spark.udf.register("halves", halves, "whole int, exact double")
words = spark.createDataFrame([(["to", "be"], "or", 3)], ["words", "word", "n"])
words.select(lengths("words"), shout(words.word), F.udf(lambda n: n * 2)("n"), F.udf(lambda n: n, "double")("n"), F.expr("halves(n)")).show()
words.where(F.udf(lambda n: n > 1, BooleanType())("n")).select(F.transform("words", lambda w: F.upper(w)).alias("loud")).show()
