import re
import datetime
from pyspark.sql import Row

PATTERN = r'^(\S+) \S+ \S+ \[([\w:/]+)\s[+\-]\d{4}\] "(\S+) (\S+)\s*\S*" (\d{3}) (\S+)'
bad = sc.accumulator(0)

def parse_line(line):
    match = re.search(PATTERN, line)
    if match is None:
        bad.add(1)
        return []
    size = 0 if match.group(6) == '-' else int(match.group(6))
    when = datetime.datetime.strptime(match.group(2), "%d/%b/%Y:%H:%M:%S")
    return [Row(host=match.group(1), when=when, path=match.group(4), status=int(match.group(5)), size=size)]

logs = sc.textFile("data/logs/access.log*").flatMap(parse_line).cache()
print('Read %d lines, failed to parse %d' % (logs.count(), bad.value))
sizes = logs.map(lambda log: log.size)
print('Size avg: %i, min: %i, max: %s' % (sizes.reduce(lambda a, b: a + b) / sizes.count(), sizes.min(), sizes.max()))
print(logs.map(lambda log: (log.status, 1)).reduceByKey(lambda a, b: a + b).sortByKey().collect())
errors = logs.filter(lambda log: log.status >= 400)
print(errors.map(lambda log: (log.path, 1)).foldByKey(0, lambda a, b: a + b).takeOrdered(3, lambda s: (-s[1], s[0])))
daily = logs.map(lambda log: (log.when.day, log.host)).distinct().groupByKey().mapValues(len)
print(sorted(daily.collect()), bad.value)
print(logs.min(key=lambda log: (log.when, log.host)))
