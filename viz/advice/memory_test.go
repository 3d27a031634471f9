package advice_test

import (
	"testing"

	"shufflescope/engine/workspace"
	"shufflescope/viz/advice"
)

func TestTooLittleMemory(t *testing.T) {
	const setup = `from pyspark import StorageLevel
from pyspark.sql import SparkSession
spark = SparkSession.builder.master("local[1]").config("spark.memory.fraction", 0.003).config("spark.rdd.compress", False).getOrCreate()
texts = spark.sparkContext.parallelize(range(600), 1).map(lambda i: str(i).zfill(9000))
`
	const cure = `"spark.memory.fraction", "0.6"`
	for _, runtime := range []workspace.Runtime{workspace.Core, workspace.PySpark} {
		wasteful{
			"texts.cache()\ntexts.count()\ntexts.count()",
			advice.Finding{Kind: advice.CacheCrowded, Operator: "map", Subject: "texts", Records: 600, Of: 1}, cure,
		}.check(t, runtime, setup)
		checkNone(t, runtime, setup, "texts.persist(StorageLevel.MEMORY_AND_DISK)\ntexts.count()\ntexts.count()")
	}
	// The two pages that fit hold 1,034 rows of 2,024 bytes, and 4 for the length of each.
	wasteful{
		"rows = spark.range(0, 1500, 1, 1).selectExpr('lpad(id, 2008, 0) as text').sortWithinPartitions('text').collect()",
		advice.Finding{Kind: advice.Spilled, Operator: "sortWithinPartitions", Records: 1034 * 2028, Tasks: 1, Of: 1}, cure,
	}.check(t, workspace.Core, setup)
}
