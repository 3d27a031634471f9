import org.apache.spark.sql.types._
val t = Seq((" a,b ", "2024-02-29", 3.14159, """{"k": 1}"""), ("xcx", "2023-12-31", -2.5, """{"k": 2}""")).toDF("s", "day", "x", "json")
t.select(trim($"s"), trim($"s", "x"), split($"s", ","), concat_ws("-", $"s", $"day"), regexp_replace($"s", "[a-c]", "_"), lpad($"s", 6, "*"), substring($"day", 1, 4)).show()
t.select(to_date($"day"), date_add(to_date($"day"), 1), date_format($"day", "dd/MM"), year($"day"), round($"x", 2), round($"x"), abs($"x"), pow($"x", 2), format_string("%s!", $"s")).show()
t.select(from_json($"json", new StructType().add("k", IntegerType)).as("j"), map(lit("x"), $"x").as("m"), array("s", "day").as("a"), struct("s", "x").as("r"))
  .select($"j.k", map_keys($"m"), explode($"a"), $"r".getField("x"), to_json($"r")).show(false)
Seq(Seq(1, 2, 3)).toDF("ns").select(transform($"ns", n => n + 1).as("a"), filter($"ns", _ > 1).as("b"), aggregate($"ns", lit(0), (a, b) => a + b).as("c"), size($"ns"), array_contains($"ns", 2), element_at($"ns", 1)).show()
t.agg(count("*"), count(lit(1)), countDistinct("s"), sum_distinct($"x"), first("s", ignoreNulls = true), collect_list("x"), max($"day"), coalesce(min("x"), lit(0))).show()
t.select(not($"x" > 0), negate($"x"), greatest("s", "day"), monotonically_increasing_id(), spark_partition_id(), call_function("upper", $"s")).show()
