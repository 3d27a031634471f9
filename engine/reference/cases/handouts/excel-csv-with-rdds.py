import csv
from pyspark import SparkContext
sc = SparkContext('local[*]')

raw = sc.textFile('data/employees.csv')
header = raw.first()
print(repr(header))
staff = raw.filter(lambda row: row != header).mapPartitions(lambda rows: csv.reader(rows))
depts = sc.textFile('data/departments.csv').zipWithIndex().filter(lambda x: x[1] > 0).keys() \
          .map(lambda l: l.split(',')).map(lambda f: (f[0], f[1]))

def to_float(text):
    try:
        return float(text)
    except ValueError:
        return None

by_dept = staff.map(lambda f: (f[2], (f[1], to_float(f[3]))))
print(by_dept.join(depts).collect())
print(by_dept.leftOuterJoin(depts).filter(lambda x: x[1][1] is None).collect())
print(by_dept.rightOuterJoin(depts).filter(lambda x: x[1][0] is None).collect())
print(by_dept.fullOuterJoin(depts).count())
print([(k, tuple(map(len, v))) for k, v in sorted(by_dept.cogroup(depts).collect())])
with open('data/employees.csv', newline='', encoding='utf-8-sig') as f:
    print(next(csv.DictReader(f)))
