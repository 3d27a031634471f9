# -*- coding: utf-8 -*-
from pyspark.sql import SparkSession
from pyspark.sql.functions import col, regexp_replace, to_date, month, mean

spark = SparkSession.builder.appName("Messwerte").getOrCreate()

# Without options, the commas of the decimals split the line.
spark.read.csv("data/messwerte.csv", header=True).show()

df = spark.read.csv("data/messwerte.csv", sep=";", header=True, encoding="ISO-8859-1", nullValue="k.A.", inferSchema=True)
df.printSchema()
df.show()
df = df.na.drop(how="all")
for spalte in ("Temperatur", "Regen"):
    df = df.withColumn(spalte, regexp_replace(col(spalte), ",", ".").cast("double"))
df = df.withColumn("Datum", to_date("datum", "dd.MM.yyyy"))
df.groupBy("Ort", month("Datum").alias("Monat")).agg(mean("Temperatur"), mean("Regen")).orderBy("Ort", "Monat").show()
