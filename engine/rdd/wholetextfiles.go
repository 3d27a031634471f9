package rdd

import (
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// WholeTextFiles reads (name, content) pairs. Files fill a partition until it has its share of the bytes.
func (c *Context) WholeTextFiles(input Input, minPartitions int) *RDD {
	total := value.Sum(input.Files, func(file InputFile) int { return file.Size })
	share := (total + max(1, minPartitions) - 1) / max(1, minPartitions)

	var groups [][]value.Value
	filled := 0
	for _, file := range input.Files {
		if len(groups) == 0 || filled >= share && share > 0 {
			groups, filled = append(groups, nil), 0
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], Pair(input.record(file.Name), input.record(decode(file.Text))))
		filled += file.Size
	}
	hadoop := c.New(Definition{
		Class: "WholeTextFileRDD", Operator: "wholeTextFiles", Partitions: len(groups),
		Compute:  func(_ Task, partition int) Records { return slices.Values(groups[partition]) },
		Annotate: func(event *trace.RDDCreated) { event.Path, event.Missing = input.Path, input.Err != nil },
	})
	files := hadoop.Map(Builtin(Identity))
	files.Name, hadoop.doom = input.Path, input.Err
	return files
}
