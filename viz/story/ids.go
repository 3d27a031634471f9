package story

import "fmt"

// Elements are named by numbers alone, never by the user's text. An RDD that
// several stages of a job compute is drawn in each; every copy but the first
// has CopySuffix after the ids of its node, partitions, records and dependencies.

// RDDID names an RDD's node.
func RDDID(rdd int) string { return fmt.Sprintf("r%d", rdd) }

// PartitionID names a partition's cell or bar.
func PartitionID(rdd, partition int) string { return fmt.Sprintf("r%dp%d", rdd, partition) }

// DependencyID names all the edges of an RDD's dependency number index.
func DependencyID(rdd, index int) string { return fmt.Sprintf("r%dd%d", rdd, index) }

// StageID names a stage's box by its last RDD.
func StageID(lastRDD int) string { return fmt.Sprintf("s%d", lastRDD) }

// ActionID names the driver's node for an action.
func ActionID(call int) string { return fmt.Sprintf("a%d", call) }

// FrameID names a DataFrame's node.
func FrameID(frame int) string { return fmt.Sprintf("f%d", frame) }

// OperatorID names a node of a query plan.
func OperatorID(node string) string { return "n-" + node }

// CopySuffix tells an RDD's copies apart by the stage that they are in.
func CopySuffix(stage int) string { return fmt.Sprintf("~%d", stage) }
