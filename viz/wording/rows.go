package wording

// The first rows of a DataFrame, or of an operator.
const (
	RowsTitle      Phrase = "First rows"
	RowsPartition  Phrase = "Partition {{.partition}}"
	RowsOfFrame    Phrase = `If it were computed by itself, it would have {{count .rows "row"}} in {{count .partitions "partition"}}.`
	RowsOfOperator Phrase = `In the final plan, {{count .rows "row"}} passed here, in {{count .partitions "partition"}}.`
	RowsEmpty      Phrase = `{{count .n "partition"}} {{word .n "is" "are"}} empty.`
	RowsUnlisted   Phrase = "These are the first {{.n}} that hold rows."
	NoRowsSeen     Phrase = "No task computed these rows as they stand here: Spark merged this step into another, or had no need of it."
)
