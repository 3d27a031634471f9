import time
from pyspark import TaskContext
from pyspark.sql import SparkSession

case = "no copies"  # knob "no copies", "slow machine", "slow data"

spark = (
    SparkSession.builder
    .config("spark.speculation", case != "no copies")
    .getOrCreate()
)


def look_up(order):
    first_try = TaskContext.get().attemptNumber() == 0
    slow = order == 3 and (case == "slow data" or first_try)
    time.sleep(3 if slow else 0.2)
    return order


orders = spark.sparkContext.parallelize(range(4), 4)
print(orders.map(look_up).count())
