"""Runs one Scala program on real Spark, and returns its output and jobs."""

import json
import re
import tempfile
from pathlib import Path

from py4j.protocol import Py4JJavaError
from pyspark import SparkContext

from recording import Report, cores_of

# What spark-shell defines, on one line so that a script's lines keep their numbers.
SHELL = (
    "object Shell { def main(args: Array[String]): Unit = { "
    "val spark = org.apache.spark.sql.SparkSession.builder().getOrCreate(); val sc = spark.sparkContext; "
    "import spark.implicits._; import spark.sql; import org.apache.spark.sql.functions._; locally { "
)
# A script's one-line case classes move out of main, to where encoders can see them, with copies of its imports.
CASE_CLASS = re.compile(r"^case class .*$", re.MULTILINE)
IMPORT = re.compile(r"^import (?:java|scala|org)\..*$", re.MULTILINE)
COMMENT = re.compile(r"/\*.*?\*/|^\s*//[^\n]*", re.DOTALL | re.MULTILINE)
MAIN = re.compile(r"\bdef main\b|\bextends App\b")
MASTER = re.compile(r'"(local(?:\[.+?\])?)"')


def record_scala(program: Path) -> Report:
    text = program.read_text()
    if not MAIN.search(COMMENT.sub("", text)):
        text = "\n".join([SHELL + CASE_CLASS.sub("", text), "}}}", *IMPORT.findall(text), *CASE_CLASS.findall(text)])
    code = COMMENT.sub("", text)
    packages = re.findall(r"^\s*package ([\w.]+)", code, re.MULTILINE)
    main = ".".join([*packages, re.findall(r"\bobject\s+(\w+)", MAIN.split(code)[0])[-1]])
    cores = cores_of(master[1] if (master := MASTER.search(code)) else "")
    SparkContext._ensure_initialized()
    assert SparkContext._jvm is not None
    runner = SparkContext._jvm.org.apache.spark.reference.ScalaRun
    with tempfile.TemporaryDirectory() as warehouse:
        settings = {"master": f"local[{cores}]", "task.cpus": str(cores), "sql.warehouse.dir": warehouse}
        try:
            output = runner.run(program.name, text, main, {f"spark.{key}": value for key, value in settings.items()})
        except Py4JJavaError as error:
            raise RuntimeError(error.java_exception.toString()) from error
    report: Report = {"output": output.replace(warehouse, "warehouse")}
    return report if runner.log().usesSql() else report | {"jobs": json.loads(runner.log().json())}
