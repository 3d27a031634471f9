case = "large scan"  # knob "large scan", "few bits", "small scan", "left join"

bloom = "spark.sql.optimizer.runtime.bloomFilter."
spark.conf.set("spark.sql.shuffle.partitions", 4)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
if case != "small scan":
    spark.conf.set(bloom + "applicationSideScanSizeThreshold", "8kb")
if case == "few bits":
    spark.conf.set(bloom + "numBits", 64)

clicks = spark.range(0, 2000, 1, 2).selectExpr("id % 200 as user")
users = spark.range(0, 200, 1, 1).selectExpr("199 - id as user", "id % 20 as city")
how = "left" if case == "left join" else "inner"
print(len(clicks.join(users.where("city = 3"), "user", how).collect()))
