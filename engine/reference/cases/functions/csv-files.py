# CSV as people save it, and as Spark then reads it.
import tempfile

folder = tempfile.mkdtemp()
count = 0


def read(title, data, schema=None, suffix="", **options):
    global count
    count += 1
    path = f"{folder}/{count}.csv{suffix}"
    with open(path, "wb") as file:
        file.write(data.encode() if isinstance(data, str) else data)
    try:
        table = spark.read.csv(path, schema=schema, **{"header": True, "inferSchema": True, **options})
        print(title, table.dtypes, [tuple(row) for row in table.take(20)])
        return table
    except Exception:
        print(title, "fails")


read("line ends and BOM", "\ufeffid,name\r\n1,a\r\n\r\n2,b\r3,c")
read("blank rows", "\n \nid,name\n1,a\n,\n  \n\t\n2,\n")
read("semicolons", "id;price\n1;2,5\n2;3\n")
read("semicolons, mended", "id;price\n1;2,5\n2;3\n", sep=";")
read("tabs", "a\tb\n1\t\n\t\n\tx\n", sep="\\t")
read("title", "Sales 2024\nid,name\n1,a\n")
read("comment", "# made today\nid,name\n1,a\n#2,b\n", comment="#")
read("names", "a,A,,b, c,b\n1,2,3,4,5,6\n")
read("no header", "a,1\nb,2,3\nc\n", header=False)
read("repeated header", "a,b\n1,2\na,b\n3,4\n")
read("numbers", 'a,b,c,d,e,f,g,h,i,j,k\n1,3000000000,12345678901234567890,1e3, 1,007,+1,"1,000",1d,NaN,inf\n2,1,1,2,2,8,-2,2,2f,Inf,1\n')
read("others", "a,b,c,d,e,f,g,h,i\ntrue,2024-02-29,2024-02-29,2024-02-29T13:05:09Z,2024-02,2/29/2024,,1,2024-2-9\nFALSE,2024-03-01,2024-03-01 10:00,2024-02-29 13:05:09.5,2024-03,3/1/2024,,true,2024-2-10\n")
print([str(row.a.time()) for row in read("times alone", "a\n12:30\n9:05:01\n", inferSchema=False).selectExpr("cast(a as timestamp) a").take(2)])
print(spark.read.csv(f"{folder}/{count}.csv", header=True, inferSchema=True).dtypes)
read("years beside dates", "a,b\n2024,2024-02-29\n2024-02-29,2024\n")
read("one cell", "a,b\n1,x\nNA,NA\n3,\n")
read("nullValue", 'a,b\n1,x\nNA,NA\n3,""\n4,\n', nullValue="NA")
read("dateFormat", "a,b\n29/02/2024,29/02/2024 13:05\n", dateFormat="dd/MM/yyyy", timestampFormat="dd/MM/yyyy HH:mm")
QUOTES = 'a,b\n"x,y",1\n"say ""hi""",2\n"a ""b"", c",3\n"back\\"slash",4\n5" nail,5\n"",6\n "x,y",7\n"x" ,8\n"c:\\dir",9\n"""q""",10\n"a"b,11\n'
read("quotes", QUOTES, inferSchema=False)
read("doubled quotes", QUOTES, inferSchema=False, escape='"')
read("no quotes", 'a,b\n"x,y"\n', quote="")
read("line break", 'a,b\n"x\ny",1\nz,2\n')
read("multiLine", 'a,b\r\n"x\r\n\r\ny",1\r\n\r\nz,2\r\n', multiLine=True)
read("spaces", 'a, b\n x , "1,2" \n', ignoreLeadingWhiteSpace=True, ignoreTrailingWhiteSpace=True)
read("long separator", "a||b\n1||x|y\n", sep="||")
read("Latin-1", "a\ncafé\n".encode("latin-1"))
read("Latin-1, mended", "a\ncafé\n".encode("latin-1"), encoding="ISO-8859-1")
read("Windows-1252", "a\ncafé\n".encode("latin-1"), encoding="windows-1252")
read("UTF-16", bytes.fromhex("fffe61002c0062000a00e9002c0031000a00"), encoding="UTF-16", multiLine=True)
read("gzip", bytes.fromhex("1f8b08000000000002034bd449e232d431e202007b07970a08000000"), suffix=".gz")
read("empty", "")
read("only a header", "a,b\n")
BAD = "n,d\n1,2024-02-29\nx,2024-02-29\n2.0,29/02/2024\n3\n4,2024-2-9,extra\n"
read("permissive", BAD, "n int, d date")
read("corrupt column", BAD, "n int, d date, _corrupt_record string")
dropped = read("drop", BAD, "n int, d date", mode="DROPMALFORMED")
print(dropped.count(), [row.n for row in dropped.select("n").take(9)])
read("failfast", BAD, "n int, d date", mode="FAILFAST")
typed = read("types", 'a,b,c,d\n"1,234.567",yes,1.5,2024-02-29\n', "a decimal(7,2), b boolean, c float, d timestamp")
