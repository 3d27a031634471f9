from pyspark.sql import functions as F

bloom = "spark.sql.optimizer.runtime.bloomFilter."
spark.conf.set("spark.sql.shuffle.partitions", 3)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
clicks = spark.range(0, 2000, 1, 2).selectExpr("id % 200 as user", "id % 30 as page")
users = spark.range(0, 200, 1, 2).selectExpr("199 - id as user", "id % 20 as city")
pages = spark.range(0, 30, 1, 1).selectExpr("29 - id as page", "id % 3 as kind")
few = users.where("city = 3")


def run(query):
    print(len(query.collect()))


run(clicks.join(few, "user"))
spark.conf.set(bloom + "applicationSideScanSizeThreshold", "8kb")
run(clicks.join(few, "user"))
run(few.join(clicks, "user", "left"))
run(clicks.join(few, "user", "left"))
run(clicks.join(few, "user", "left_semi"))
run(clicks.join(users, "user"))
run(clicks.join(users.where("city like '_3'"), "user"))
run(clicks.join(F.broadcast(few), "user"))
run(clicks.join(few, "user").join(pages.where("kind = 1"), "page"))
run(clicks.groupBy("user").count().join(few, "user"))
spark.conf.set(bloom + "numBits", 64)
spark.conf.set(bloom + "expectedNumItems", 20)
run(clicks.join(few, "user"))
spark.conf.set("spark.sql.cbo.enabled", True)
spark.conf.set(bloom + "maxNumBits", 300)
run(clicks.join(users.where("city < 7"), "user"))
spark.conf.set(bloom + "creationSideThreshold", 100)
run(clicks.join(few, "user"))
