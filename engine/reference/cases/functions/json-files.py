# JSON and text as people save them, and as Spark then reads them.
import tempfile

folder = tempfile.mkdtemp()


def read(title, text, schema=None, form="json", **options):
    path = f"{folder}/{title}"
    with open(path, "wb") as file:
        file.write(text.encode())
    try:
        table = spark.read.load(path, format=form, schema=schema, **options)
        print(title, table.dtypes)
        print([tuple(row) for row in table.take(20)])
    except Exception:
        print(title, "fails")


read("plain", '{"b":1,"a":"x"}\r\n\r\n{"c":[1,2.5],"b":null,"Z":true}\n')
read("mark", '\ufeff{"a":1}\n{"a":2}')
read("mixed", '{"a":1,"b":{"x":1},"c":1,"d":[1]}\n{"a":"two","b":[1, 2],"c":1.50,"d":["x",{"y": 1}]}\n')
read("empties", '{"a":null,"b":[],"c":{},"d":"","e":""}\n{"e":1}\n{}\n')
read("big", '{"a":12345678901234567890,"b":1e2,"c":NaN,"d":"2024-02-29"}\n')
read("array", '[{"a":1},{"a":2}]\n[]\n')
read("broken", '{"a":1}\n{"a":\n3\n{\'a\':4}\n{a:5}\n{"a":6},\n{"a":7}{"a":8}\n{"a":9,}\n')
PRETTY = '[\n  {\n    "a": 1\n  },\n  {"a": 2, "b": {"c": "\\u00e9"}}\n]\n'
read("pretty", '{\n  "a": 1\n}\n')
read("multiLine", PRETTY, multiLine=True)
read("several", '{"a":1}\n{"a":2}\n', multiLine=True)
read("lenient", '{a:007, /* why */ "b":1.10}\n', allowUnquotedFieldNames=True, allowNumericLeadingZeros=True, allowComments=True, prefersDecimal=True)
read("as text", '{"a":1,"b":[true]}\n', primitivesAsString=True)
BAD = '{"n":1,"t":"2024-02-29T13:05:09"}\n{"n":"2","t":86400}\n{"n":3.5}\nnope\n{"N":4}\n'
read("schema", BAD, "n int, t timestamp, _corrupt_record string")
read("drop", BAD, "n int, t timestamp", mode="DROPMALFORMED")
read("failfast", BAD, "n int, t timestamp", mode="FAILFAST")
read("twice", '{"a":1,"A":2}\n')
read("text", "\ufeffa\r\n\r\nb\rc", form="text")
read("whole", "a\nb\n", form="text", wholetext=True)
read("separator", "a;b\n;c;", form="text", lineSep=";")
