import json
from pyspark import SparkContext
from pyspark.accumulators import AccumulatorParam

class ListParam(AccumulatorParam):
    def zero(self, initial):
        return []

    def addInPlace(self, a, b):
        return a + b

with SparkContext("local[2]", "events") as sc:
    rejected = sc.accumulator([], ListParam())
    blank = sc.accumulator(0)

    def load(line):
        global blank
        if not line.strip():
            blank += 1
            return
        try:
            yield json.loads(line)
        except json.JSONDecodeError as e:
            rejected.add([e.msg])

    events = sc.textFile("data/events.jsonl").flatMap(load)
    units = events.flatMap(lambda e: e.get("items") or []).map(lambda i: (i["sku"], i["n"]))
    print(json.dumps(units.reduceByKey(lambda a, b: a + b).collectAsMap(), indent=2, sort_keys=True))
    print(blank.value, rejected.value)
    print(events.map(lambda e: (e["user"] or {}).get("country", "??")).distinct().collect())
    print(blank.value, len(rejected.value))
