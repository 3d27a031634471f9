package trace

// Each reason is followed by the names of the facts that its verdict holds.

// Any rule.
const (
	TurnedOff Reason = "turned-off" // key
)

// Join selection and switching. Every such verdict also has strategy and type.
const (
	Hinted             Reason = "hinted"               // hint, side
	SmallEnough        Reason = "small-enough"         // side, size, basis, key, threshold
	AlreadyBroadcast   Reason = "already-broadcast"    // side
	NullAwareAnti      Reason = "null-aware-anti"      //
	MuchSmaller        Reason = "much-smaller"         // side, size, other, factor, limit
	PartitionsFit      Reason = "partitions-fit"       // side, largest, threshold
	KeysSortable       Reason = "keys-sortable"        //
	NothingElseApplies Reason = "nothing-else-applies" //

	TooBig           Reason = "too-big"            // side, size, basis, key, threshold
	SizeUnknown      Reason = "size-unknown"       // side
	BroadcastOff     Reason = "broadcast-off"      // key
	MostlyEmpty      Reason = "mostly-empty"       // side, nonEmpty, partitions, ratio
	WrongSideIsSmall Reason = "wrong-side-small"   // side, size, other
	TypeForbids      Reason = "type-forbids"       //
	HintForbidden    Reason = "hint-forbidden"     // hint, side
	NoEquality       Reason = "no-equality"        //
	OtherChosen      Reason = "other-chosen"       // chosen
	OtherHinted      Reason = "other-hinted"       // hint
	PrefersSortMerge Reason = "prefers-sort-merge" //
	TooBigToHash     Reason = "too-big-to-hash"    // side, size, limit
	NotMuchSmaller   Reason = "not-much-smaller"   // side, size, other, factor
	KeysUnsortable   Reason = "keys-unsortable"    //
)

// Exchanges.
const (
	NeedsClustering  Reason = "needs-clustering"   // operator, keys, has, partitions
	NeedsOrder       Reason = "needs-order"        // operator, keys, has, partitions
	NeedsOneTask     Reason = "needs-one-task"     // operator, has
	MatchesOtherSide Reason = "matches-other-side" // side, has, partitions
	ProgramAsked     Reason = "program-asked"      // has
	AlreadyPlaced    Reason = "already-placed"     // operator, has
)

// Coalescing and local reads.
const (
	Packed            Reason = "packed"             // reducers, tasks, total, target, and bound: the key that set the target
	NothingToPack     Reason = "nothing-to-pack"    // reducers, pair, target, bound
	CountGiven        Reason = "count-given"        // reducers
	OneReducer        Reason = "one-reducer"        //
	PartnerIneligible Reason = "partner-ineligible" //
	PlacementNeeded   Reason = "placement-needed"   //
	ReadByMapper      Reason = "read-by-mapper"     // mappers, tasks
)

// Splitting, for a skewed join or a REBALANCE.
const (
	SkewWasSplit     Reason = "split"             // side, reducer, size, times, pieces, target
	UnderThreshold   Reason = "under-threshold"   // side, size, times, threshold
	UnderFactor      Reason = "under-factor"      // side, size, times, factor
	UnderTarget      Reason = "under-target"      // size, target
	OneBlock         Reason = "one-block"         // size, block
	SideUnsplittable Reason = "side-unsplittable" // side, size, times, type
	CostsAShuffle    Reason = "costs-a-shuffle"   // side, size, times
	NotShuffledJoin  Reason = "not-shuffled-join" // strategy
	InputNotShuffle  Reason = "input-not-shuffle" // side
	Rebalanced       Reason = "rebalanced"        // reducer, size, pieces, target
)

// Empty relations, and the adaptive loop.
const (
	InputEmpty     Reason = "input-empty"      // operator
	NoInputEmpty   Reason = "no-input-empty"   // left, right
	HasExchange    Reason = "has-exchange"     //
	NothingToAdapt Reason = "nothing-to-adapt" //
	CostsMore      Reason = "costs-more"       // before, after
)

// Dynamic partition pruning. Every such verdict also has table.
const (
	ReusesBroadcast    Reason = "reuses-broadcast"     // column
	WorthASubquery     Reason = "worth-a-subquery"     // column, saved, cost
	NotPartitionColumn Reason = "not-partition-column" // columns
	SidePreserved      Reason = "side-preserved"       // type
	NoSelectiveFilter  Reason = "no-selective-filter"  //
	AlreadyPruned      Reason = "already-pruned"       // column
	NoBroadcast        Reason = "no-broadcast"         // strategy
	NoBenefit          Reason = "no-benefit"           // saved, cost
)

// Buckets. Every such verdict also has table, buckets and columns.
const (
	BucketsFit          Reason = "buckets-fit"           // operator, tasks
	OneSideFits         Reason = "one-side-fits"         // operator, tasks
	BucketsCoalesced    Reason = "buckets-coalesced"     // operator, tasks, key
	NothingNeedsBuckets Reason = "nothing-needs-buckets" //
	BroadcastNeedsNone  Reason = "broadcast-needs-none"  // strategy
	OtherKeys           Reason = "other-keys"            // operator, keys
	MoreKeys            Reason = "more-keys"             // operator, keys, key
	OtherCount          Reason = "other-count"           // operator, keys, partitions
	KeyComputed         Reason = "key-computed"          // operator, keys
	PlacementLost       Reason = "placement-lost"        // operator

	BucketsSkipped       Reason = "buckets-skipped"        // read
	ValuesNotListed      Reason = "values-not-listed"      //
	EveryBucketWanted    Reason = "every-bucket-wanted"    //
	SeveralBucketColumns Reason = "several-bucket-columns" //
)

// The order of joins. Every such verdict also has inputs.
const (
	CheaperOrder     Reason = "cheaper-order"      // order, rows, reordered, writtenRows, asWritten
	AlreadyCheapest  Reason = "already-cheapest"   // order, rows, reordered
	RowsNotCounted   Reason = "rows-not-counted"   // input
	HintKeepsOrder   Reason = "hint-keeps-order"   //
	TooManyInputs    Reason = "too-many-inputs"    // most, key
	NothingLinksThem Reason = "nothing-links-them" //
)

// Bloom filters. Every such verdict also has side and column.
const (
	KeysWorthSending Reason = "keys-worth-sending"  // size, other, threshold, key
	RowsPreserved    Reason = "rows-preserved"      // type
	NoKeySource      Reason = "no-key-source"       //
	PrunedInstead    Reason = "pruned-instead"      //
	NoShuffleToSpare Reason = "no-shuffle-to-spare" //
	KeyNotFromScan   Reason = "key-not-from-scan"   //
	SourceTooBig     Reason = "source-too-big"      // other, threshold, key
	TooManyFilters   Reason = "too-many-filters"    // most, key
	ScanTooSmall     Reason = "scan-too-small"      // size, threshold, key
)

// The fields of nested columns. Every such verdict also has column and fields.
const (
	FieldsUnused Reason = "fields-unused" // read
	UsedWhole    Reason = "used-whole"    //
	StoredByRow  Reason = "stored-by-row" // format
)
