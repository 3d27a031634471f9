package wording

import "shufflescope/engine/trace"

var plainNames = map[string]Phrase{
	string(trace.BroadcastHashJoin):       "broadcast hash join",
	string(trace.ShuffledHashJoin):        "shuffled hash join",
	string(trace.SortMergeJoin):           "sort-merge join",
	string(trace.CartesianProduct):        "cartesian product",
	string(trace.BroadcastNestedLoopJoin): "broadcast nested loop join",

	"Inner": "inner", "Cross": "cross", "LeftOuter": "left outer", "RightOuter": "right outer", "FullOuter": "full outer",
	"LeftSemi": "left semi", "LeftAnti": "left anti", "ExistenceJoin": "existence",

	string(trace.Left): "left", string(trace.Right): "right", "estimated": "estimated", "measured": "measured",
}

const (
	outcomeAndReason Phrase = "{{.outcome}}: {{.reason}}."
	reasonAlone      Phrase = "{{.reason}}."
	inferredOutcome  Phrase = "{{.outcome}} (inferred from the log)"
)

var verdictLeads = map[trace.Rule]struct{ fired, declined Phrase }{
	trace.RuleJoinSelection:  {"Planned as a {{.strategy}}", "Not a {{.strategy}}"},
	trace.RuleJoinSwitch:     {"Switched to a {{.strategy}}", "Not switched"},
	trace.RuleExchange:       {"Shuffled", "No shuffle"},
	trace.RuleCoalesce:       {"Coalesced", "Not coalesced"},
	trace.RuleLocalRead:      {"Read locally", "Not read locally"},
	trace.RuleSkewJoin:       {"Split", "Not split"},
	trace.RuleRebalance:      {"Split", "Not split"},
	trace.RuleEmptyRelation:  {"Removed", "Not removed"},
	trace.RuleDynamicPruning: {"Pruned {{.table}} dynamically, by the join on {{.on}}", "{{.table}} is not pruned dynamically by the join on {{.on}}"},
	trace.RuleBuckets:        {"The buckets of {{.table}} spare it a shuffle", "The buckets of {{.table}} spare no shuffle"},
	trace.RuleBucketPruning:  {"Skipped buckets of {{.table}}", "No bucket of {{.table}} is skipped"},
	trace.RuleJoinOrder:      {"Reordered the joins", "The joins keep their order"},
	trace.RuleBloomFilter:    {"A bloom filter tests {{.column}} on the {{.side}} side", "No bloom filter on the {{.side}} side"},
	trace.RuleFieldPruning:   {"Skipped fields of {{.column}}", "All of {{.column}} is read"},
	trace.RuleAdaptive:       {"Adaptive", "Not re-planned"},
}

// verdictReasons are filled by name, from a verdict's facts.
var verdictReasons = map[trace.Reason]Phrase{
	trace.TurnedOff: "{{.key}} is false",

	trace.Hinted:             "the {{.side}} side has a {{.hint}} hint, and a hint ignores sizes",
	trace.SmallEnough:        "the {{.side}} side is {{.basis}} at {{.size}}, within {{.key}} = {{.threshold}}",
	trace.AlreadyBroadcast:   "the {{.side}} side is being broadcast already",
	trace.NullAwareAnti:      "NOT IN must know whether the right side holds a null anywhere, so every task gets all of it",
	trace.MuchSmaller:        "preferSortMergeJoin is false, and the {{.side}} side, {{.size}}, is under {{.limit}} and at least {{.factor}}× smaller than the other, {{.other}}",
	trace.PartitionsFit:      "the {{.side}} side's largest partition, {{.largest}}, is within {{.key}} = {{.threshold}}",
	trace.KeysSortable:       "no hash join applies, and the keys can be sorted",
	trace.NothingElseApplies: "no cheaper strategy applies, so every pair of rows is tried",
	trace.TooBig:             "the {{.side}} side is {{.basis}} at {{.size}}, over {{.key}} = {{.threshold}}",
	trace.SizeUnknown:        "Spark has no size for the {{.side}} side's data, so it assumes {{.key}}, which is too much to broadcast",
	trace.BroadcastOff:       "{{.key}} is negative, which turns broadcasts off",
	trace.MostlyEmpty:        `only {{number .nonEmpty}} of the {{.side}} side's {{count .partitions "partition"}} {{word .nonEmpty "holds" "hold"}} rows, a share under {{.key}} = {{.ratio}}, so most of the join's tasks will end at once anyway`,
	trace.WrongSideIsSmall:   "the {{.side}} side is only {{.size}}, but this {{.type}} join must keep its rows and cannot broadcast them, and the other side is {{.other}}",
	trace.TypeForbids:        "this {{.type}} join cannot be run as a {{.strategy}}",
	trace.HintForbidden:      "the {{.side}} side's {{.hint}} hint is passed over, because this {{.type}} join cannot be built from that side",
	trace.NoEquality:         "the condition has no equality between the two sides, so there is no key to hash or sort by",
	trace.OtherChosen:        "a {{.chosen}} is tried first, and applies",
	trace.OtherHinted:        "a {{.hint}} hint decides first",
	trace.PrefersSortMerge:   "{{.key}} is true",
	trace.TooBigToHash:       "the {{.side}} side, {{.size}}, is not under autoBroadcastJoinThreshold × shuffle.partitions = {{.limit}}",
	trace.NotMuchSmaller:     "the {{.side}} side, {{.size}}, is not {{.factor}}× smaller than the other, {{.other}}",
	trace.KeysUnsortable:     "the keys have no order",

	trace.NeedsClustering:  `{{.operator}} needs rows with equal {{.keys}} in one partition, and its input has {{.has}}, so the rows are hashed into {{count .partitions "partition"}}`,
	trace.NeedsOrder:       `{{.operator}} needs its partitions in order of {{.keys}}, and its input has {{.has}}, so the rows are sampled and sent to {{count .partitions "range"}}`,
	trace.NeedsOneTask:     "{{.operator}} needs every row in one partition, and its input has {{.has}}",
	trace.MatchesOtherSide: `the join's other side is partitioned on its keys already, so the {{.side}} side, which has {{.has}}, is hashed into the same {{count .partitions "partition"}}`,
	trace.ProgramAsked:     "the program asked for {{.has}}",
	trace.AlreadyPlaced:    "the input of {{.operator}} already has {{.has}}, which is all that it needs",

	trace.Packed:            `{{count .reducers "reducer"}} with {{.total}} in all fit in {{count .tasks "task"}}, at a target of {{.target}} set by {{.bound}}`,
	trace.NothingToPack:     `no two neighbours among the {{count .reducers "reducer"}} fit the target of {{.target}} set by {{.bound}}; the smallest pair is {{.pair}}`,
	trace.CountGiven:        `the program asked for exactly {{count .reducers "partition"}}`,
	trace.OneReducer:        "the shuffle has a single reducer",
	trace.PartnerIneligible: "its task also reads another input, whose partitions cannot be packed to match",
	trace.PlacementNeeded:   "an operator above relies on where the shuffle put the rows",
	trace.ReadByMapper:      `a broadcast join does not care where rows are, so the output of {{count .mappers "mapper"}} is read file by file, in {{count .tasks "task"}}`,

	trace.SkewWasSplit:     `the {{.side}} side's partition {{.reducer}}, {{.size}}, is {{.times}}× the median, so it is cut between mappers into {{count .pieces "piece"}}, aiming at {{.target}} each`,
	trace.UnderThreshold:   "the largest partition, {{.size}}, is {{.times}}× the median but under {{.key}} = {{.threshold}}",
	trace.UnderFactor:      "the largest partition, {{.size}}, is {{.times}}× the median, and {{.key}} asks for more than {{.factor}}×",
	trace.UnderTarget:      "the largest partition, {{.size}}, makes only one piece at a target of {{.target}}, which {{.key}} sets",
	trace.OneBlock:         "the largest partition has {{.size}}, of which {{.block}} is from one mapper, and a mapper's block is never divided",
	trace.SideUnsplittable: "the {{.side}} side has a partition of {{.size}}, {{.times}}× the median, but this {{.type}} join would give wrong rows if that side were split",
	trace.CostsAShuffle:    "a partition of {{.size}}, {{.times}}× the median, is skewed, but an operator above needs the join's partitioning, so a split would cost another shuffle, and {{.key}} is false",
	trace.NotShuffledJoin:  "a {{.strategy}} has no reducers to split",
	trace.InputNotShuffle:  "the {{.side}} side does not come straight from a shuffle made for this join",
	trace.Rebalanced:       `partition {{.reducer}}, {{.size}}, is over {{.key}} = {{.target}}, so it is cut into {{count .pieces "piece"}}`,

	trace.LoggedPacking: `{{count .reducers "reducer"}} with {{.total}} in all are read by {{count .tasks "task"}}`,
	trace.LoggedSplit:   `{{count .partitions "partition"}} of the {{.side}} side, over {{.factor}}× the median and over {{.key}} = {{.threshold}}, {{word .partitions "is" "are"}} cut into {{count .pieces "piece"}}`,
	trace.LoggedNoSkew:  "no task reads more than {{.size}} of either side, which is under {{.key}} = {{.threshold}}",

	trace.InputEmpty:     "an input of this {{.operator}} turned out to have no rows, so it need not run",
	trace.NoInputEmpty:   `the join's sides have {{count .left "row"}} and {{count .right "row"}}`,
	trace.HasExchange:    "the plan has an exchange, so it runs stage by stage and is made again after each",
	trace.NothingToAdapt: "the plan has no exchange, so there is no point at which to measure it",
	trace.CostsMore:      `the new plan needs {{count .after "more shuffle"}} where the current one needs {{number .before}}`,

	trace.ReusesBroadcast:    "it is partitioned by the join key {{.column}}, and the filtered side's broadcast already holds the keys to look for",
	trace.WorthASubquery:     "it is partitioned by the join key {{.column}}, and skipping about {{.saved}} is worth a subquery that reads {{.cost}}",
	trace.NotPartitionColumn: "it is partitioned by {{.columns}}, which the join does not use as a key",
	trace.SidePreserved:      "this {{.type}} join cannot drop its rows for having no partner",
	trace.NoSelectiveFilter:  "the other side has no filter that looks selective, such as a comparison, IN or LIKE",
	trace.AlreadyPruned:      "a filter already gives {{.column}} one value, so the join's keys could skip nothing more",
	trace.NoBroadcast:        "this {{.strategy}} does not broadcast the filtered side, and {{.key}} is true",
	trace.NoBenefit:          "it would skip about {{.saved}}, and finding the keys would read {{.cost}}",

	trace.BucketsFit:           `{{.operator}} needs equal keys together, and the rows were hashed by {{.columns}} when they were written, so each of {{count .tasks "task"}} reads one bucket`,
	trace.OneSideFits:          `its rows were hashed by {{.columns}} when they were written, so only the join's other side is shuffled, into the same {{count .tasks "partition"}}`,
	trace.BucketsCoalesced:     `{{.key}} is true, so its {{count .buckets "bucket"}} are read by {{count .tasks "task"}}, to match the join's other side`,
	trace.NothingNeedsBuckets:  "no join or grouping takes its rows by key as they lie",
	trace.BroadcastNeedsNone:   "a {{.strategy}} does not care where rows are",
	trace.OtherKeys:            "they go by {{.columns}}, and {{.operator}} needs its rows hashed by {{.keys}}",
	trace.MoreKeys:             "they go by {{.columns}} alone, the join's keys are {{.keys}}, and {{.key}} asks for all of those",
	trace.OtherCount:           `it has {{count .buckets "bucket"}} and the join's other side has {{count .partitions "partition"}}, so equal keys would not meet in one task`,
	trace.KeyComputed:          "they go by {{.columns}}, and {{.operator}} goes by {{.keys}}, which hashes differently",
	trace.PlacementLost:        "an operator on the way to {{.operator}} does not keep the rows placed by {{.columns}}",
	trace.BucketsSkipped:       `the filter names values of {{.columns}}, and only {{number .read}} of the {{count .buckets "bucket"}} can hold them`,
	trace.ValuesNotListed:      "a hash scatters neighbouring values, so only =, IN or IS NULL on {{.columns}} itself can rule a bucket out",
	trace.EveryBucketWanted:    "each bucket could hold one of the values of {{.columns}} that the filter names",
	trace.SeveralBucketColumns: "Spark skips buckets only if they go by one column, and these go by {{.columns}}",

	trace.CheaperOrder:     `{{.order}} is estimated to pass {{count .rows "row"}} from join to join, where the written order would pass {{number .writtenRows}}`,
	trace.AlreadyCheapest:  `no order is estimated to cost less than the written one, which passes {{count .rows "row"}} from join to join`,
	trace.RowsNotCounted:   "Spark has no row count for {{.input}}; a table gets one from ANALYZE TABLE",
	trace.HintKeepsOrder:   "a join that has a hint is never moved, which leaves nothing to choose here",
	trace.TooManyInputs:    `they have {{count .inputs "input"}}, and {{.key}} is {{number .most}}`,
	trace.NothingLinksThem: "not every condition links two of the inputs",

	trace.KeysWorthSending: "that side scans {{.size}}, at least {{.key}} = {{.threshold}}, and the other side's keys come from a filtered scan that is estimated at {{.other}}",
	trace.RowsPreserved:    "this {{.type}} join cannot drop that side's rows for having no partner",
	trace.NoKeySource:      "the other side's keys do not come from a scan with a simple, selective filter, such as a comparison or IN",
	trace.PrunedInstead:    "the join's keys are meant for dynamic partition pruning already",
	trace.NoShuffleToSpare: "the join looks like a broadcast, so there is no shuffle to make smaller",
	trace.KeyNotFromScan:   "the keys are not cheaply computed from one scan's columns",
	trace.SourceTooBig:     "the other side is estimated at {{.other}}, over {{.key}} = {{.threshold}}",
	trace.TooManyFilters:   `the query has {{count .most "bloom filter"}} already, which is all that {{.key}} allows`,
	trace.ScanTooSmall:     "its largest scan of known size is {{.size}}, under {{.key}} = {{.threshold}}",

	trace.FieldsUnused: `the query uses {{number .read}} of its {{count .fields "field"}}, and Parquet stores each field apart`,
	trace.UsedWhole:    `the operator above the scan takes all {{count .fields "field"}}, as a function of the whole column does`,
	trace.StoredByRow:  "a {{.format}} file keeps a row's fields together, so none can be skipped",
}
