package parser

import (
	"testing"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// FuzzParse checks that any text gives a tree or a Python exception, and that every place named is inside the text.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"WITH t AS (SELECT * FROM a) SELECT /*+ BROADCAST(u) */ DISTINCT t.k, count(*) AS n FROM t LEFT JOIN u ON t.k = u.k " +
			"WHERE v BETWEEN 1 AND 2.5e3 OR s NOT LIKE 'a%' GROUP BY ROLLUP(1, 2) HAVING n > 1 ORDER BY n DESC NULLS LAST LIMIT 3;",
		"SELECT rank() OVER (PARTITION BY a ORDER BY b ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) FROM VALUES (1, 2) t(a, b)",
		"SELECT x FROM t LATERAL VIEW explode(xs) e AS x WHERE x IN (SELECT 1) AND EXISTS (SELECT :p) UNION ALL SELECT ? -- note",
		"CASE WHEN `a b`.c[0] IS NOT NULL THEN CAST(-1L AS decimal(5, 2)) ELSE DATE '2024-01-31' + INTERVAL 1 DAY END AS \"it\\'s\"",
		"transform(xs, (x, i) -> x::int <=> extract(YEAR FROM d) || X'ff')",
		"CREATE OR REPLACE TEMP VIEW v AS SELECT * FROM range(3)",
		"CREATE TABLE IF NOT EXISTS t (a int, b string) USING parquet PARTITIONED BY (b)",
		"INSERT INTO t VALUES (1, 'é'); ",
		"SET spark.sql.shuffle.partitions = 4",
		"EXPLAIN FORMATTED SELECT * FROM t PIVOT (sum(v) FOR k IN ('a', 'b'))",
		"a int NOT NULL, b map<string, array<struct<c: double>>>",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		source := Source{Text: text, Locate: func(from, to int) trace.Span {
			if from < 0 || from > to || to > len(text) {
				t.Fatalf("[%d, %d) is not inside the text", from, to)
			}
			return trace.Span{}
		}}
		parsesOrThrows(t, func() bool { return Statement(source) != nil })
		parsesOrThrows(t, func() bool { return Expression(source) != nil })
		parsesOrThrows(t, func() bool { return DataType(source) != nil })
	})
}

func parsesOrThrows(t *testing.T, parse func() bool) {
	defer func() {
		if thrown := recover(); thrown != nil {
			if err, ok := thrown.(*value.Exception); !ok || err.Message == "" {
				panic(thrown)
			}
		}
	}()
	if !parse() {
		t.Fatal("neither a tree nor an error")
	}
}
