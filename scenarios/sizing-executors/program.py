import time
from pyspark.sql import SparkSession

executors = 3  # knob 1..4
executor_cores = 5  # knob 2..8
task_cpus = 2  # knob 1..2
partitions = 12  # knob 2..24

spark = (
    SparkSession.builder
    .config("spark.executor.instances", executors)
    .config("spark.executor.cores", executor_cores)
    .config("spark.task.cpus", task_cpus)
    .getOrCreate()
)


def render(scene):
    time.sleep(0.1)  # stands for real work
    return f"frame {scene}"


scenes = spark.sparkContext.parallelize(range(48), partitions)
frames = scenes.map(render)
print(frames.count())
