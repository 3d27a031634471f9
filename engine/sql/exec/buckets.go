package exec

import (
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/value"
)

// filesByTask gives a task all the files of its bucket, whole, however large that makes it. Without buckets, it goes by size.
func (r *Run) filesByTask(files []*logical.File, buckets physical.BucketRead) [][]split {
	if buckets.Tasks == 0 {
		return r.packFiles(files, buckets.Reads)
	}
	r.Spark.CheckPartitions(buckets.Tasks)
	tasks := make([][]split, buckets.Tasks)
	for _, file := range files {
		bucket, named := file.Bucket()
		if !named {
			panic(value.Errorf("SparkException", "[INVALID_BUCKET_FILE] The name of %s does not say which bucket it holds.", file.Path).
				WithHint("Add rows to a bucketed table with insertInto, and not by its path."))
		}
		if task := bucket % len(tasks); buckets.Reads(file) {
			tasks[task] = append(tasks[task], split{file, 0, file.Size})
		}
	}
	return tasks
}
