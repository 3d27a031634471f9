package wording

// For closeup/task/captions.go.
const (
	KeyOverview       Phrase = `The key {{.key}} is in {{count .n "record"}} of {{count .rdds "RDD"}}.`
	RecordOverview    Phrase = `{{.record}} has {{count .ancestors "ancestor"}} and {{count .descendants "descendant"}}, in {{count .rdds "RDD"}}.`
	Begins            Phrase = "The trail begins with {{.what}}, in {{.where}} of {{.rdd}}."
	CombinedTwice     Phrase = "Each map task combines its own records with the key. A shuffle brings those together in {{.where}}, and {{.operator}} makes {{.what}} of them."
	GatheredByShuffle Phrase = "A shuffle brings all records with the key together in {{.where}}, and {{.operator}} makes {{.what}} of them."
	GatheredInPlace   Phrase = "{{.operator}} makes {{.what}} from the records that share the key in {{.where}}, without moving any."
	MovedByShuffle    Phrase = "A shuffle carries {{.what}}, unchanged, to {{.where}}."
	MovedInPlace      Phrase = "{{.operator}} passes {{.what}} on unchanged, in {{.where}}."
	Paired            Phrase = "{{.operator}} pairs a record from each side, which gives {{.what}} in {{.where}}."
	WholePartition    Phrase = "{{.operator}} sees a whole partition at once, so all that is known is that {{.what}} in {{.where}} may come from it."
	Derived           Phrase = "{{.operator}} gives {{.what}}, in {{.where}}."
)

// For closeup/task/follow.go.
const (
	FollowRecord    Phrase = "Follow a record"
	NothingToFollow Phrase = "No job computed this record, so it has no story yet. Add an action that needs it."
	FollowThis      Phrase = "Follow {{.record}}"
	StopsHidden     Phrase = `{{number .n}} more {{word .n "RDD is" "RDDs are"}} not drawn.`
	ShownOf         Phrase = "{{number .shown}} of {{number .all}}"
	InPartitions    Phrase = `{{word .n "partition"}} {{.list}}`
)
