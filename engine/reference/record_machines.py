"""Records how real Spark places the tasks of each program in machines/, as PROGRAM.json beside it.

Usage: python record_machines.py machines/PROGRAM.py..., with PySpark 4.1.2. It starts a standalone cluster
on loopback. Its two workers have host names of their own, as speculation needs, and two make-believe GPUs each.
"""

import contextlib
import io
import json
import os
import runpy
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pyspark
from pyspark import SparkContext
from pyspark.sql import SparkSession

HOSTS = ["127.0.0.1", "127.0.0.2"]
SETTINGS = {
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.log.level": "OFF",
    "spark.driver.host": HOSTS[0],
    "spark.eventLog.enabled": "true",
    "spark.eventLog.compress": "false",
    "spark.eventLog.rolling.enabled": "false",
    "spark.scheduler.minRegisteredResourcesRatio": "1",
    "spark.scheduler.maxRegisteredResourcesWaitingTime": "3min",
}


@contextlib.contextmanager
def cluster(scratch: Path) -> Iterator[str]:
    with socket.socket() as probe:
        probe.bind((HOSTS[0], 0))
        port = probe.getsockname()[1]
    master, gpus = f"spark://{HOSTS[0]}:{port}", scratch / "gpus.json"
    gpus.write_text(json.dumps([{"id": {"componentName": "spark.worker", "resourceName": "gpu"}, "addresses": ["0", "1"]}]))
    options = f"-Dspark.master.rest.enabled=false -Dspark.worker.resource.gpu.amount=2 -Dspark.worker.resourcesFile={gpus}"

    def daemon(name: str, host: str, *args: str) -> subprocess.Popen[bytes]:
        command = [str(Path(pyspark.__file__).parent / "bin" / "spark-class"), f"org.apache.spark.deploy.{name}", "--host", host, "--webui-port", "0"]
        own = {"SPARK_LOCAL_IP": host, "SPARK_LOCAL_HOSTNAME": host, "SPARK_DAEMON_JAVA_OPTS": options}
        return subprocess.Popen([*command, *args], env=os.environ | own, stderr=subprocess.DEVNULL)

    daemons = [daemon("master.Master", HOSTS[0], "--port", str(port))]
    time.sleep(10)
    daemons += [daemon("worker.Worker", host, "--cores", "8", "--memory", "1g", "--work-dir", str(scratch / host), master) for host in HOSTS]
    try:
        yield master
    finally:
        for process in daemons:
            process.terminate()


def record(program: Path, master: str, logs: Path) -> dict[str, Any]:
    begin = SparkContext._do_init

    def start(sc: SparkContext, named: str | None, *args: Any) -> None:
        conf = args[6]
        for key, value in (SETTINGS | {"spark.eventLog.dir": logs.as_uri(), "spark.master": master}).items():
            conf.setIfMissing(key, value)
        # A standalone cluster takes the number of executors from this key.
        conf.setIfMissing("spark.cores.max", int(conf.get("spark.executor.instances", "2")) * int(conf.get("spark.executor.cores", "1")))
        begin(sc, named, *args)

    logs.mkdir()
    output, failed = io.StringIO(), False
    with patch.object(SparkContext, "_do_init", start), contextlib.redirect_stdout(output):
        try:
            runpy.run_path(str(program), run_name="__main__")
        except Exception as error:
            failed = True
            print(f"{program.name}: {str(error)[:400]}", file=sys.stderr)
    if SparkContext._active_spark_context:
        SparkSession.builder.getOrCreate().stop()
    events = [json.loads(line) for log in logs.glob("[!.]*") for line in log.read_text().splitlines() if "SparkListenerTask" in line[:40]]
    return {"output": output.getvalue(), "failed": failed, "stages": [] if failed else stages_of(events)}


def stages_of(events: list[Any]) -> list[dict[str, Any]]:
    """A killed attempt's end may come after the log's, so attempts are counted by their starts."""
    stages = []
    for stage in sorted({event["Stage ID"] for event in events}):
        started, ended = ([e["Task Info"] for e in events if e["Stage ID"] == stage and e["Event"].endswith(kind)] for kind in ("Start", "End"))
        won = [task for task in ended if not task["Failed"] and not task["Killed"]]
        moments = [task["Launch Time"] + 500 for task in won]  # every task sleeps for a second or more
        stages.append({
            "atOnce": max(sum(task["Launch Time"] <= moment < task["Finish Time"] for task in won) for moment in moments),
            "copied": sorted(task["Index"] for task in started if task["Speculative"]),
            "copiesWon": sorted(task["Index"] for task in won if task["Speculative"]),
        })
    return stages


os.environ.update(PYSPARK_PYTHON=sys.executable, SPARK_LOCAL_IP=HOSTS[0])
with tempfile.TemporaryDirectory() as folder, cluster(Path(folder)) as address:
    os.environ["PYSPARK_SUBMIT_ARGS"] = f"--master {address} pyspark-shell"
    SparkContext._ensure_initialized()  # or the first program's settings would become the JVM's own
    for path in map(Path, sys.argv[1:]):
        path.with_suffix(".json").write_text(json.dumps(record(path, address, Path(folder, path.stem))) + "\n")
