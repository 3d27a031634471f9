package frames_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"shufflescope/engine/trace"
)

// In each program, « and » mark the place that the error must point at.
func TestMistakesPointAtTheirPlace(t *testing.T) {
	for marked, want := range map[string]string{
		`people.select("name", "«agee»")`:                     "Did you mean 'age'?",
		"older = F.col(\"«agee»\") + 1\npeople.select(older)": "Did you mean 'age'?",
		`people.«nmae»`: "Did you mean 'name'?",
		`people.filter("age > 3 and «citty» = 'Oslo'")`:                                  "Did you mean 'city'?",
		`people.filter("city = «Oslo»")`:                                                 "'Oslo' in SQL",
		`people.join(sales, "«city»")`:                                                   "The right side of the join has no column",
		`people.join(sales, people.name == sales.name).select("«name»")`:                 "ambiguous",
		`people.select(«sales.amount»)`:                                                  "belongs to another DataFrame",
		`people.select(«F.array("age") + 1»)`:                                            "DATATYPE_MISMATCH",
		`people.select(F.col("name").«upper()»)`:                                         "write F.upper(column)",
		`people.«filter(True)»`:                                                          "Compare a column",
		`people.groupBy("age").«sum("name")»`:                                            "not a numeric column",
		`people.«map(print)»`:                                                            ".rdd.map",
		`spark.table("«peple»")`:                                                         "Did you mean 'people'?",
		`spark.sql("select * from «sales»")`:                                             "createOrReplaceTempView",
		`spark.sql("select «uper(name)» from people")`:                                   "Did you mean 'upper'?",
		`spark.sql("select name from people wehre «age» > 3")`:                           "WHERE",
		`spark.sql("select name from people where age «>»")`:                             "PARSE_SYNTAX_ERROR",
		`spark.sql(f"select «agee» + {1} from people")`:                                  "Did you mean 'age'?",
		"spark.sql('select name '\n  'from people order by «agee»')":                     "Did you mean 'age'?",
		"q = '''\n  select name\n  from people p\n  where «p.agee» > 3'''\nspark.sql(q)": "Did you mean 'p.age'?",
		"q = '''select name,\r\n\t«agee»\r\nfrom people'''\r\nspark.sql(q)":              "Did you mean 'age'?",
		`spark.createDataFrame([(1,)], "a «intt»")`:                                      "Did you mean 'int'?",
		`spark.«createDataFrame([(1,)], "a double")»`:                                    "write 1.0",
		`spark.«createDataFrame([1, 2])»`:                                                "(x,)",
		`people.select(F.udf(lambda n: «n / 0»)("age")).show()`:                          "division by zero",
	} {
		o := run(t.Context(), strings.NewReplacer("«", "", "»", "").Replace(marked))
		if o.failure == nil {
			t.Errorf("%s\ndoes not fail", marked)
			continue
		}
		at := o.failure.Span
		got := o.program[:at.From] + "«" + o.program[at.From:at.To] + "»" + o.program[at.To:]
		said := o.failure.Message + " " + o.failure.Hint
		if !strings.HasSuffix(got, marked) || at.Line != 1+strings.Count(o.program[:at.From], "\n") || !strings.Contains(said, want) || o.failure.Kind != trace.ProgramError {
			t.Errorf("%s\npoints at %q on line %d, and says: %s", marked, o.program[at.From:at.To], at.Line, said)
		}
	}
}

func TestWhatIsLackingOrTooLargeIsNotTheProgramsFault(t *testing.T) {
	inZone := func(zone, expression string) string {
		return `spark.sql("set spark.sql.legacy.timeParserPolicy=LEGACY"); spark.sql("set time zone '` + zone + `'"); spark.sql("select ` + expression + `").show()`
	}
	for lines, want := range map[string]trace.FailureKind{
		"c = F.col('age')\nfor _ in range(2000): c = c + 1":                                  trace.LimitReached,
		`people.toPandas().describe()`:                                                       trace.Unsupported,
		`spark.sql("from people select name")`:                                               trace.Unsupported,
		`spark.sql("table people |> select name")`:                                           trace.Unsupported,
		`spark.sql("select name collate utf8_lcase from people")`:                            trace.Unsupported,
		`spark.sql("select mask(name, upperChar => 'Q') from people")`:                       trace.Unsupported,
		`spark.sql("select time'10:00:00'")`:                                                 trace.Unsupported,
		`spark.sql("describe function abs")`:                                                 trace.Unsupported,
		`F.pandas_udf(abs, "int", 202)`:                                                      trace.Unsupported,
		"from pyspark import SparkFiles\nSparkFiles.get('a')":                                trace.Unsupported,
		inZone("America/Sao_Paulo", "date_format(now(), 'z')"):                               trace.Unsupported,
		inZone("Europe/Paris", "to_timestamp('2024-03-31 02', 'yyyy-MM-dd HH')"):             trace.Unsupported,
		inZone("UTC", "try_to_date('2024 9', 'yyyy w')"):                                     trace.Unsupported,
		`people.write.clusterBy("age")`:                                                      trace.Unsupported,
		`F.udf(abs, "int", useArrow=True)`:                                                   trace.Unsupported,
		"sc.stop()\ntype(sc)(batchSize=2)":                                                   trace.Unsupported,
		"sc.stop()\ntype(sc)(environment={'A': 'b'})":                                        trace.Unsupported,
		`sales.write.saveAsTable("t", "csv"); spark.read.option("header", True).table("t")`:  trace.Unsupported,
		`sales.write.saveAsTable("t"); spark.read.option("pathGlobFilter", "a*").table("t")`: trace.Unsupported,
		`spark.readStream`: trace.Unsupported,
		`spark.sql("alter table people rename to persons")`:  trace.Unsupported,
		`people.repartition(10**6)`:                          trace.LimitReached,
		"c = F.col('age')\nfor _ in range(60): c = c + c":    trace.LimitReached,
		"for _ in range(60): people = people.union(people)":  trace.LimitReached,
		"a = []\na.append(a)\nspark.createDataFrame([(a,)])": trace.LimitReached,
	} {
		if o := run(t.Context(), lines); o.failure == nil || o.failure.Kind != want || strings.Contains(o.failure.Message, "itself failed") {
			t.Errorf("%s\ngives %v, want a failure of the kind %v", lines, o.failure, want)
		}
	}
}

// FuzzSQL takes text through the parser, the analyzer and the planner. It may be refused, but only with a place.
func FuzzSQL(f *testing.F) {
	for _, text := range []string{
		"select city, count(distinct age), sum(age) filter (where age > 1) n from people group by rollup(city) having n > 0 order by 1 desc limit 2",
		"with a as (select * from people) select a.name, (select max(age) from a b where b.city = a.city) from a left join people using (name)",
		"select name from people p where age in (select id from range(40)) or not exists (select 1 from people where age > p.age)",
		"select rank() over (partition by city order by age), avg(age) over (order by age rows 1 preceding) from people",
		"select case when age between 1 and 30 then 'a' else cast(age as string) end, explode(array(1, 2.5)), struct(*).name from people",
		"select /*+ merge(t) */ * from values (1, date'2024-01-01' + interval 1 day) t(a, b) union all select null, null except select 1, null",
		"select * from people pivot (max(age) for city in ('Oslo' as o)) lateral view posexplode(map(1, 2)) t as i, k, v",
		"create table t (a int, b string) using csv partitioned by (b)", "create or replace temp view v (a) as select 1", "describe people",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		ctx, stop := context.WithTimeout(t.Context(), 2*time.Second)
		defer stop()
		o := run(ctx, "import sys\nspark.sql(sys.argv[1]).show()", text)
		if o.failure != nil && (strings.Contains(o.failure.Message, "itself failed") || o.failure.Span.Line == 0) {
			t.Errorf("%q: %v", text, o.failure)
		}
	})
}

func TestMetadataThatIsNotKeptIsNotReadBackAsEmpty(t *testing.T) {
	o := run(t.Context(), `
from pyspark.sql.types import *
own = StructType([StructField("a", LongType()), StructField("b", LongType(), metadata={"max": 9})])
assert [field.metadata for field in own] == [{}, {"max": 9}]
people.select(people.age.alias("years", metadata={"max": 99})).schema["years"].metadata`)
	if o.failure == nil || o.failure.Kind != trace.Unsupported || !strings.Contains(o.failure.Message, "metadata") {
		t.Errorf("the failure is %v", o.failure)
	}
}
