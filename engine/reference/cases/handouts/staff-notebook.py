staff = spark.createDataFrame([(1, "Ada", None), (2, "Bo", 1), (3, "Cy", 1), (4, "Di", 3)], "id int, name string, boss int")
from pyspark.sql.functions import *
e, m = staff.alias("e"), staff.alias("m")
e.join(m, col("e.boss") == col("m.id"), "left").select(col("e.name"), coalesce(col("m.name"), lit("nobody")).alias("boss")).orderBy("e.name").show()
staff.select(staff.name.substr(1, 2), upper(staff["name"]), (staff.id + 1) * 2, -staff.id, staff.id ** 2, staff.boss.eqNullSafe(1), staff.id.cast("string")).show()
staff.unionByName(spark.createDataFrame([("Ed", 5)], ["name", "id"]), allowMissingColumns=True).show()
staff.exceptAll(staff.limit(1)).intersect(staff).sort(staff.id.desc()).show()
staff.replace({"Bo": "Bob"}, subset=["name"]).na.fill(-1).show(vertical=True, n=2)
staff.withColumns({"a": lit(1), "b": array(lit(1), lit(2))}).transform(lambda d: d.drop("boss")).show()
staff.select(sha2("name", 256).substr(0, 8), md5("name"), hash("name"), xxhash64("id"), crc32("name"), base64(encode("name", "utf-8")), soundex("name"), levenshtein("name", lit("Bob"))).show()
staff.select(regexp_replace("name", "[aeiou]", "*"), regexp_extract("name", r"^(\w)", 1), translate("name", "ABC", "123"), instr("name", "o"), reverse("name"), repeat("name", 2), format_string("%03d:%s", "id", "name")).show()
staff.groupBy().sum().show()
staff.groupBy((col("id") % 2).alias("odd")).agg(first("name"), last("boss", True), count_distinct("boss"), sum_distinct("boss"), approx_count_distinct("id"), median("id"), skewness("id")).orderBy("odd").show()
staff.select(greatest("id", "boss"), least("id", "boss"), nanvl(lit(float("nan")), col("id")), isnull("boss"), bround(col("id") / 2), log(2.0, "id"), sqrt("id")).show()
print(staff.head(2), staff.tail(1), staff.isEmpty(), staff.toJSON().first(), staff.first()["name"])
print(staff.select("name").rdd.map(lambda r: r.name).zipWithIndex().toDF(["name", "n"]).collect())

@udf("array<struct<letter:string,code:int>>")
def letters(name):
    return [(c, ord(c)) for c in name]
staff.select("id", explode(letters("name")).alias("l")).select("id", "l.*").show(4)
staff.select(from_json(lit('{"a": [1, 2], "b": {"c": "x"}}'), "a array<int>, b struct<c: string>").alias("j"), get_json_object(lit('{"a": [1, 2]}'), "$.a[1]")).limit(1).show()
staff.repartition(3, "boss").withColumn("p", spark_partition_id()).show()
staff.repartitionByRange(2, "id").sortWithinPartitions(desc("name")).show()
