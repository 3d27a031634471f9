package engine_test

import (
	"encoding/json"
	"runtime"
	"testing"

	"shufflescope/engine"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

const clicksAndUsers = `from pyspark.sql import functions as F
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
clicks = spark.range(0, 20000, 1, 11).withColumn("user", F.when(F.col("id") % 2 == 0, 0).otherwise(F.col("id") % 500))
users = spark.range(0, 500, 1, 3).select(F.col("id").alias("user"), F.concat(F.lit("r"), F.col("id") % 7).alias("region"))
def tally(joined): print(joined.groupBy("region").agg(F.sum("id"), F.count("*"), F.avg("id"), F.max("id")).collect())
`

func TestARunIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for name, ending := range map[string]string{
		"merge":     `spark.conf.set("spark.sql.adaptive.enabled", False); tally(clicks.join(users, "user"))`,
		"hash":      `spark.conf.set("spark.sql.adaptive.coalescePartitions.minPartitionSize", "1kb"); tally(clicks.join(users.hint("shuffle_hash"), "user", "full"))`,
		"broadcast": `tally(clicks.withColumn("region", F.lit("r0")).join(F.broadcast(users), ["user", "region"]))`,
		"uneven":    `tally(clicks.where("id < 2000 or id > 15000").repartition(9, "user").join(users, "user"))`,
		"failing":   `tally(clicks.where("10 / (id - 9000) < 99").join(users, "user"))`,
	} {
		on := func(cores int) (events []string, err error) {
			runtime.GOMAXPROCS(cores)
			err = engine.Run(t.Context(), workspace.Workspace{Program: clicksAndUsers + ending, Runtime: workspace.PySpark}, trace.Focus{}, func(event trace.Event) {
				encoded, _ := json.Marshal(event)
				events = append(events, string(encoded))
			})
			return events, err
		}
		alone, err := on(1)
		if (err != nil) != (name == "failing") {
			t.Errorf("%s ends with %v", name, err)
		}
		together, _ := on(4)
		for i := range max(len(alone), len(together)) {
			if i >= min(len(alone), len(together)) || alone[i] != together[i] {
				t.Fatalf("%s differs at event %d, of %d and %d", name, i, len(alone), len(together))
			}
		}
	}
}
