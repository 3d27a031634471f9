"""Writes this folder's event logs with the PySpark of the Python that runs it.

Usage: PYTHONHASHSEED=0 python record.py [NAME...]. It needs the zstd command.
A name is a program's, "forms", "codecs" or "cluster". With none, it writes them all.
Each log keeps the form that Spark gave it, less the machine's paths and names.
"""

from __future__ import annotations

import contextlib
import gzip
import json
import os
import re
import runpy
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyspark
from pyspark import SparkContext
from pyspark.sql import SparkSession

HERE = Path(__file__).resolve().parent
CASES = HERE.parents[1] / "reference" / "cases"
OUT = HERE / pyspark.__version__
MODERN = pyspark.__version__ >= "4"

SETTINGS = {
    "spark.master": "local[4,2]",
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.driver.host": "127.0.0.1",
    "spark.shuffle.compress": "false",
    "spark.sql.adaptive.enabled": "true",
    "spark.eventLog.enabled": "true",
    "spark.myService.login": "hunter2-at-start",
}
PROGRAMS = ["rdd/classic-three-stages", "rdd/skipped-stages", "sql/switch-to-broadcast", "sql/skew-split"]
if MODERN:
    PROGRAMS += ["rdd/word-count", "sql/coalesce-five-reducers-to-three", "sql/pruning-dynamic", "sql/join-hints"]
    PROGRAMS += ["sql/empty-side-removes-join", "sql/order-by", "sql/adaptive-off", "sql/switch-to-shuffled-hash"]
OWN_PROGRAMS = ["troubles", "endings", "subqueries", "wasteful"]
CLASSIC = CASES / "rdd/classic-three-stages.py"
CLUSTER = {"spark.master": "local-cluster[2,2,1024]", "spark.memory.fraction": "0.1", "spark.scheduler.minRegisteredResourcesRatio": "1"}
JVM_CODECS = ["lz4", "snappy", "lzf"]


def run(program: Path, folder: Path, rolling: bool, codec: str | None, unfinished: Path | None = None, more: dict[str, str] | None = None) -> Path:
    """Returns the program's log. With unfinished, it is copied there while Spark still has it open."""
    folder.mkdir()
    builder = SparkSession.builder.appName(program.stem)
    own = {
        "spark.eventLog.dir": folder.as_uri(),
        "spark.eventLog.rolling.enabled": str(rolling),
        "spark.eventLog.compress": str(codec is not None),
        "spark.eventLog.compression.codec": codec or "zstd",
        "spark.local.dir": str(Path.cwd() / "local"),
    }
    for key, value in {**SETTINGS, **own, **(more or {})}.items():
        builder = builder.config(key, value)
    spark = builder.getOrCreate()
    spark.sparkContext.setLogLevel("OFF")
    shutil.copy(program, program.name)
    runpy.run_path(program.name, {"spark": spark, "sc": spark.sparkContext}, "__main__")
    if unfinished:
        time.sleep(3)  # the listener bus writes in the background
        shutil.copytree(folder, unfinished)
    spark.stop()
    return only_log(folder)


def only_log(folder: Path) -> Path:
    return next(path for path in folder.iterdir() if not path.name.startswith("."))


def scrub(data: bytes, name: str) -> bytes:
    if ".zstd" in name:
        # A log still in progress lacks the end of its frame, so zstd's status does not count.
        plain = subprocess.run(["zstd", "-dc"], input=data, capture_output=True, check=False).stdout
        return subprocess.run(["zstd", "-19c"], input=scrub(plain, ""), capture_output=True, check=True).stdout
    codec = Path(name).suffix[1:]
    if codec in JVM_CODECS:
        return scrub_through_spark(data, codec)
    lines = []
    for line in data.decode().splitlines(keepends=True):
        if "SparkListenerEnvironmentUpdate" in line[:60]:
            event = json.loads(line)
            emptied = {key: {} for key in event if key not in ("Event", "Spark Properties")}
            line = json.dumps({**event, **emptied}, separators=(",", ":")) + "\n"
        for place, stand_in in [(os.getcwd(), "/app"), (sys.prefix, "/spark"), (str(HERE), "/app"), (os.environ.get("SPARK_HOME", sys.prefix), "/spark")]:
            line = line.replace(place, stand_in)
        line = re.sub(rf"\b{re.escape(socket.gethostname())}\b", "localhost", line)
        lines.append(re.sub(r'"User":"[^"]*"', '"User":"spark"', line))
    return "".join(lines).encode()


def scrub_through_spark(data: bytes, name: str) -> bytes:
    """Unpacks and packs with Spark's own codec, which it flushes after each event as its listener may."""
    jvm = SparkContext._jvm
    codecs = getattr(getattr(jvm.org.apache.spark.io, "CompressionCodec$"), "MODULE$")
    codec, packed = codecs.createCodec(jvm.org.apache.spark.SparkConf(), name), jvm.java.io.ByteArrayOutputStream()
    plain = codec.compressedInputStream(jvm.java.io.ByteArrayInputStream(data)).readAllBytes()
    packer = codec.compressedOutputStream(packed)
    for line in scrub(bytes(plain), "").splitlines(keepends=True):
        packer.write(line)
        packer.flush()
    packer.close()
    return bytes(packed.toByteArray())


def keep(log: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if log.is_file():
        target.write_bytes(scrub(log.read_bytes(), log.name))
        return
    for part in log.iterdir():
        if not part.name.startswith("."):
            keep(part, target / part.name)


@contextlib.contextmanager
def history_of(log: Path) -> Iterator[str]:
    """Serves a log from a History Server of its own, on loopback, and gives the address of its application."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    options = f"-Dspark.history.fs.logDirectory={log.parent.as_uri()} -Dspark.history.ui.port={port}"
    command = [str(Path(pyspark.__file__).parent / "bin" / "spark-class"), "org.apache.spark.deploy.history.HistoryServer"]
    server = subprocess.Popen(command, env={**os.environ, "SPARK_HISTORY_OPTS": options}, stderr=subprocess.DEVNULL)
    address = f"http://127.0.0.1:{port}/api/v1/applications/" + re.findall(r"(?:local|app)-[\d-]+", log.name)[0]
    try:
        for _ in range(300):
            time.sleep(2)
            with contextlib.suppress(OSError):
                urllib.request.urlopen(address).close()
                break
        yield address
    finally:
        server.terminate()


def keep_history_zip(log: Path, target: Path) -> None:
    with history_of(log) as address:
        urllib.request.urlretrieve(f"{address}/logs", "logs.zip")
    with zipfile.ZipFile("logs.zip") as given, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as kept:
        for name in given.namelist():
            kept.writestr(name, scrub(given.read(name), name))


def keep_history_figures(log: Path, target: Path) -> None:
    """Keeps what the History Server's API says of a log, a line for each stage, query and executor."""
    wanted = {
        "stages?withSummaries=true&quantiles=0,0.25,0.5,0.75,1": "stageId attemptId submissionTime completionTime numCompleteTasks numFailedTasks "
        "executorRunTime jvmGcTime shuffleFetchWaitTime diskBytesSpilled taskMetricsDistributions",
        "sql?length=100&planDescription=false": "id duration",
        "allexecutors": "id totalCores totalTasks totalDuration totalGCTime",
    }
    parts = []
    with history_of(log) as address:
        for path, fields in wanted.items():
            rows: list[Any] = json.load(urllib.request.urlopen(f"{address}/{path}"))
            lines = (json.dumps({field: row[field] for field in fields.split() if field in row}, separators=(",", ":")) for row in rows)
            parts.append(f'"{path.partition("?")[0]}": [\n' + ",\n".join(lines) + "\n]")
    target.write_text("{" + ",\n".join(parts) + "}\n")


def keep_cluster_logs(work: Path, folder: Path) -> None:
    for name in ["crawling", "crawling-mended"]:
        log = run(HERE / "crawling.py", work / name, rolling=False, codec="zstd", more={**CLUSTER, "spark.app.name": name})
        keep(log, folder / f"{name}.zstd")
        for table in ["sales", "months"]:
            shutil.rmtree(table)
    keep_history_figures(only_log(work / "crawling"), folder / "crawling.history.json")


def keep_forms(work: Path, forms: Path) -> None:
    for old in list(forms.glob("**/eventlog_v2_*")):
        shutil.rmtree(old)
    plain = run(CLASSIC, work / "plain", rolling=False, codec=None, unfinished=work / "open")
    keep(plain, forms / "plain")
    (forms / "gzipped.gz").write_bytes(gzip.compress((forms / "plain").read_bytes(), mtime=0))
    keep(only_log(work / "open"), forms / "open.inprogress")
    rolling = run(CLASSIC, work / "rolling", rolling=True, codec="zstd", unfinished=work / "open-rolling")
    keep(rolling, forms / rolling.name)
    keep(only_log(work / "open-rolling"), forms / "open-rolling" / rolling.name)
    keep_history_zip(rolling, forms / "history-server.zip")


def main(names: list[str]) -> None:
    work = Path.cwd()
    for program in [*(HERE / f"{name}.py" for name in OWN_PROGRAMS), *(CASES / f"{name}.py" for name in PROGRAMS)]:
        if not names or program.stem in names:
            keep(run(program, work / program.stem, rolling=False, codec="zstd"), OUT / f"{program.stem}.zstd")
    if not names or "codecs" in names:
        for codec in JVM_CODECS:
            keep(run(CLASSIC, work / codec, rolling=False, codec=codec), OUT / "forms" / f"packed.{codec}")
    if MODERN and (not names or "cluster" in names):
        keep_cluster_logs(work, OUT / "cluster")
    if not names or "forms" in names:
        keep_forms(work, OUT / "forms")


os.environ.update(PYSPARK_PYTHON=sys.executable, SPARK_LOCAL_IP="127.0.0.1")
with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    main(sys.argv[1:])
