#!/usr/bin/env python
# coding: utf-8

# # Week 4: from RDDs to DataFrames

# In[1]:


from pyspark import SparkContext, SparkConf
from pyspark.sql import SQLContext, Row
from pprint import pprint
import time

conf = SparkConf().setAppName("week4").set("spark.executor.memory", "1g").setMaster("local[3]")
sc = SparkContext.getOrCreate(conf=conf)
sqlContext = SQLContext(sc)


# In[2]:


start = time.time()
lines = sc.textFile("data/orders.csv", minPartitions=4)
body = lines.mapPartitionsWithIndex(lambda i, it: iter(list(it)[1:]) if i == 0 else it)
Order = Row("customer", "product", "amount")
orders = body.map(lambda l: l.split(",")).map(lambda p: Order(p[1], p[2], int(p[3]) * float(p[4])))
pprint(orders.take(4))


# In[3]:


df = sqlContext.createDataFrame(orders)
df.createOrReplaceTempView("orders")
best = sqlContext.sql("SELECT customer, SUM(amount) AS spent FROM orders GROUP BY customer ORDER BY spent DESC LIMIT 3")
for line in best.rdd.map(lambda r: "{0.customer} spent ${0.spent:,.2f}".format(r)).collect():
    print(line)
df.select("amount").summary("count", "min", "50%", "max").show()
print(time.time() - start >= 0)
