package say

import "shufflescope/viz/wording"

// For closeup/follow/captions.go.
const (
	KeyOverview       wording.Phrase = "The key {key} is in {n:record} of {rdds:RDD}."
	RecordOverview    wording.Phrase = "{record} has {ancestors:ancestor} and {descendants:descendant}, in {rdds:RDD}."
	Begins            wording.Phrase = "The trail begins with {what}, in {where} of {rdd}."
	CombinedTwice     wording.Phrase = "Each map task combines its own records with the key. A shuffle brings those together in {where}, and {operator} makes {what} of them."
	GatheredByShuffle wording.Phrase = "A shuffle brings all records with the key together in {where}, and {operator} makes {what} of them."
	GatheredInPlace   wording.Phrase = "{operator} makes {what} from the records that share the key in {where}, without moving any."
	MovedByShuffle    wording.Phrase = "A shuffle carries {what}, unchanged, to {where}."
	MovedInPlace      wording.Phrase = "{operator} passes {what} on unchanged, in {where}."
	Paired            wording.Phrase = "{operator} pairs a record from each side, which gives {what} in {where}."
	WholePartition    wording.Phrase = "{operator} sees a whole partition at once, so all that is known is that {what} in {where} may come from it."
	Derived           wording.Phrase = "{operator} gives {what}, in {where}."
)

// For closeup/follow/follow.go.
const (
	FollowRecord    wording.Phrase = "Follow a record"
	NothingToFollow wording.Phrase = "No job computed this record, so it has no story yet. Add an action that needs it."
	FollowThis      wording.Phrase = "Follow {record}"
	StopsHidden     wording.Phrase = "{n:} more {n?RDD is|RDDs are} not drawn."
	ShownOf         wording.Phrase = "{shown:} of {all:}"
	InPartitions    wording.Phrase = "{n?partition} {list}"
)
