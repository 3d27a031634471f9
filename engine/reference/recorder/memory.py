"""Runs each case of a program, with its tasks side by side, and reports what became of Spark's memory."""

import contextlib
import io
import json
import re
import subprocess
from pathlib import Path
from typing import Any
from unittest.mock import patch

from pyspark import SparkContext
from pyspark.sql import SparkSession

from core_context import CoreContext

CASE = re.compile(r"^# case: (.*)$", re.MULTILINE)
# Spark's messages hold paths and ids, so a failure is kept as the first of these that it mentions.
FAILURES = {
    "maxResultSize": "result-size",
    "Cannot broadcast the table": "broadcast-size",
    "INVALID_DRIVER_MEMORY|INVALID_EXECUTOR_MEMORY": "too-small",
    "UNABLE_TO_ACQUIRE_MEMORY|to build hash|SparkOutOfMemoryError": "execution",
    "Java heap space|Not enough memory to build and broadcast": "heap",
}
OUT_OF_MEMORY_STATUS = 52


def has_cases(program: Path) -> bool:
    return CASE.search(program.read_text()) is not None


def record_cases(program: Path, runtime: str) -> dict[str, Any]:
    source = program.read_text()
    cases = [{"case": case} | _run(f"{case}\n{source}", runtime) for case in CASE.findall(source)]
    if any(case.get("failure") == "heap" for case in cases[:-1]):
        raise RuntimeError("only the last case may run out of heap, since that ends the JVM")
    return {"cases": cases}


def _run(source: str, runtime: str) -> dict[str, Any]:
    start, output = SparkContext._do_init, io.StringIO()
    watched: list[tuple[Any, Any]] = []

    def watch(sc: SparkContext, master: str, name: str, home: str, files: Any, env: Any, *rest: Any) -> None:
        conf = rest[2]
        if runtime == "core":  # PySpark switches it on, and Scala does not
            conf.setIfMissing("spark.rdd.compress", "false")
        start(sc, master, name or "reference", home, files, env, *rest)
        assert sc._jvm is not None
        watched.append((sc._jvm.org.apache.spark.reference.MemoryLog(), sc._jsc.sc()))
        sc._jsc.sc().addSparkListener(watched[0][0])
        if runtime == "core":
            CoreContext(sc)

    try:
        with patch.object(SparkContext, "_do_init", watch), contextlib.redirect_stdout(output):
            exec(source, {"__name__": "__main__"})
        log, context = watched[0]
        return {"output": output.getvalue(), **json.loads(log.report(context))}
    except Exception as error:
        return {"failure": _failure(error)}
    finally:
        with contextlib.suppress(OSError):  # a JVM that has run out of heap is gone
            if SparkContext._active_spark_context:
                SparkSession.builder.getOrCreate().stop()
        SparkSession.builder._options.clear()


def _failure(error: Exception) -> str:
    with contextlib.suppress(OSError):  # the message is fetched from the JVM
        for pattern, name in FAILURES.items():
            if re.search(pattern, str(error)):
                return name
    gateway: Any = SparkContext._gateway
    with contextlib.suppress(subprocess.TimeoutExpired):
        if gateway.proc.wait(timeout=30) == OUT_OF_MEMORY_STATUS:
            return "heap"
    raise error
