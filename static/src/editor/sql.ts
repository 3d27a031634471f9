import { SQLDialect } from "@codemirror/lang-sql";

/** The words of Spark SQL that Shufflescope reads. */
export const sqlKeywords =
  /* not wording */ `add after all analyze and anti any as asc between bucket buckets by cache cascade
  case cast clear cluster clustered columns compute create cross cube current database databases desc describe distinct
  distribute drop else end escape except exists explain extended external filter first following for formatted from full
  global group grouping having if ilike in inner insert intersect interval into is join last lateral lazy left like limit
  location natural not nulls of offset on options or order outer over overwrite partition partitioned partitions pivot
  preceding range recursive refresh replace reset right rlike rollup row rows select semi set sets show sort sorted
  statistics table tables tablesample temp temporary then truncate unbounded uncache union unpivot use using values view
  views when where window with`.split(/\s+/);

export const sql = SQLDialect.define({
  keywords: sqlKeywords.join(" "),
  types:
    /* not wording */ "array bigint binary boolean date decimal double float int map smallint string struct timestamp tinyint",
  backslashEscapes: true,
  doubleQuotedStrings: true,
  identifierQuotes: "`",
}).language;
