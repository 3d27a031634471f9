package query_test

import (
	"testing"

	"shufflescope/engine/trace"
)

func BenchmarkAMillionRows(b *testing.B) {
	const million = `
spark.conf.set("spark.sql.shuffle.partitions", 200)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.conf.set("spark.sql.adaptive.advisoryPartitionSizeInBytes", "1mb")
spark.conf.set("spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes", "1mb")
clicks = spark.range(0, 1_000_000, 1, 8).withColumn("user", F.when(F.col("id") % 2 == 0, 0).otherwise(F.col("id") % 50_000))
users = spark.range(0, 50_000, 1, 2).select(F.col("id").alias("user"), (F.col("id") % 7).alias("region"))
`
	for name, query := range map[string]string{
		"skewed join": `clicks.join(users, "user").groupBy("region").agg(F.sum("id")).collect()`,
		"broadcast":   `clicks.join(F.broadcast(users), "user").groupBy("region").agg(F.sum("id")).collect()`,
		"distinct":    `clicks.distinct().count()`,
		"sort":        `clicks.orderBy("user", F.desc("id")).offset(999_990).collect()`,
		"window":      `clicks.selectExpr("sum(id) over (partition by user order by id) as s").agg(F.max("s")).collect()`,
		"round robin": `clicks.repartition(8).agg(F.max("user")).collect()`,
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := run(b.Context(), million+query, trace.Focus{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
