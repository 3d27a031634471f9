"""Fits the prices in engine/scheduler/cluster.go to task times that real Spark logs.

Each price is the difference between two stages that differ only in what it prices.
"""

import json
import os
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path

import pyspark
from pyspark.sql import DataFrame, SparkSession

ROUNDS, ROWS, FILES = 5, 500_000, 50


def trials(spark: SparkSession) -> dict[str, DataFrame]:
    """In each query, the last stage is the one that is timed."""
    shuffled = spark.range(0, 4 * ROWS, 1, 2).repartition(4, "id")
    return {
        "empty": spark.range(0, 100, 1, 100),
        "three operators": spark.range(0, 4 * ROWS, 1, 4).where("id % 2 < 2").selectExpr("id + 1"),
        "two files": spark.range(0, 400, 1, 2).repartition(20),
        "many files": spark.range(0, 20 * (FILES + 2), 1, FILES + 2).repartition(20),
        "many rows": shuffled,
        "sorted": shuffled.sortWithinPartitions("id"),
    }


def measure(master: str, names: list[str], spill_after: int = 2**30) -> dict[str, float]:
    """Gives each trial's median CPU time of a task in ms, in its fastest round: by then the JVM is warm."""
    with tempfile.TemporaryDirectory() as folder:
        settings: dict[str, str | int | float | bool] = {
            "spark.master": master,
            "spark.ui.enabled": False,
            "spark.ui.showConsoleProgress": False,
            "spark.eventLog.enabled": True,
            "spark.eventLog.dir": folder,
            "spark.eventLog.compress": False,
            "spark.eventLog.rolling.enabled": False,
            "spark.shuffle.reduceLocality.enabled": False,
            "spark.shuffle.readHostLocalDisk": False,
            "spark.shuffle.spill.numElementsForceSpillThreshold": spill_after,
            "spark.sql.adaptive.enabled": False,
            "spark.sql.codegen.wholeStage": False,  # so that each operator hands on each row, as an RDD's does
        }
        spark = SparkSession.builder.config(map=dict(settings)).getOrCreate()
        queries = trials(spark)
        for name in names * ROUNDS:
            spark.sparkContext.setJobGroup(name, name)
            queries[name].write.format("noop").mode("append").save()
        spark.stop()
        events = [json.loads(line) for line in next(Path(folder).glob("[!.]*")).read_text().splitlines()]
    times: dict[int, list[float]] = defaultdict(list)
    for event in events:
        if event["Event"] == "SparkListenerTaskEnd":
            task = event["Task Metrics"]
            times[event["Stage ID"]].append((task["Executor Deserialize CPU Time"] + task["Executor CPU Time"]) / 1e6)
    medians: dict[str, list[float]] = defaultdict(list)
    for event in events:
        if event["Event"] == "SparkListenerJobStart":
            name = event["Properties"]["spark.jobGroup.id"]
            medians[name].append(statistics.median(times[max(event["Stage IDs"])]))
    print(master, dict(medians), flush=True)
    return {name: min(rounds) for name, rounds in medians.items()}


def main() -> None:
    os.environ.update(SPARK_HOME=pyspark.__path__[0], SPARK_SCALA_VERSION="2.13")  # for the executors' launcher
    fetching = ["two files", "many files", "many rows"]
    local = measure("local[1]", ["empty", "three operators", "sorted", *fetching])
    spilling = measure("local[1]", ["sorted"], spill_after=ROWS // 10)
    # With two executors, half of what a task fetches is remote.
    mixed = measure("local-cluster[2,1,1024]", fetching)
    local_file = (local["many files"] - local["two files"]) / FILES
    prices = {
        "a task": local["empty"],
        "a record, at each operator": (local["three operators"] - local["empty"]) / (3 * ROWS),
        "a local file": local_file,
        "a remote file": 2 * (mixed["many files"] - mixed["two files"]) / FILES - local_file,
        "a remote record": 2 * (mixed["many rows"] - mixed["two files"] - local["many rows"] + local["two files"]) / ROWS,
        "a spilled record": (spilling["sorted"] - local["sorted"]) / ROWS,
    }
    for name, ms in prices.items():
        print(f"{name}: {1000 * ms:.3g} µs")


if __name__ == "__main__":
    main()
