package wording

// For closeup/cluster/recovery.go.
const (
	WorkNeeded       Phrase = "work without faults"
	WorkExtra        Phrase = "recovery"
	AnAccumulator    Phrase = "The accumulator"
	CountsTwice      Phrase = "The loss changed a result. {{.name}} ends at {{.total}}, of which {{.twice}} was counted twice, because a transformation updates it and ran again."
	TwiceTag         Phrase = "{{.name}} = {{.total}}, with {{.twice}} counted twice"
	RecoveryTitle    Phrase = "What the recovery cost"
	SomeOf           Phrase = "{{number .n}} of {{number .all}}"
	ComputedAgain    Phrase = "partition computed again"
	RecordsAgain     Phrase = "records made again"
	RecordsRefetched Phrase = "records fetched again"
	StagesAgain      Phrase = "stages resubmitted"
	AttemptsFailed   Phrase = "attempts failed"
	RecoveryCost     Phrase = `Recovery computed {{count .n "partition"}} again, for {{.time}} of extra modelled work.`
	RecoveryTook     Phrase = "Recovery took {{.time}} of extra modelled work."
	RecoverySpared   Phrase = `It read {{count .n "partition"}} from the cache, and went no further back there.`
	RecoveryFree     Phrase = "The fault cost nothing: no later task needed what was lost."
	RecoveryCopies   Phrase = `Nothing had to be computed again. {{count .n "cached partition"}} had a copy left on another executor, for later tasks to read.`
	RecoveryWide     Phrase = "The loss was behind a shuffle, so the map stage was resubmitted, for the missing outputs only."
	RecoveryWhole    Phrase = "An indeterminate stage could not keep the files that were left, and ran again whole."
	RecoveryRequeued Phrase = "Map tasks that had finished on the lost executor ran again, within the same attempt."
	RecoveryFailed   Phrase = "Spark could not recover, and aborted job {{.job}}."
	RecoveryRefetch  Phrase = "The lineage led back to a shuffle, so blocks were fetched again from every mapper. Their files spared it from going further back."
	RecoveryRetry    Phrase = "Only the failed task ran again; the others kept their results."
	RecoveryNarrow   Phrase = "Behind narrow dependencies a lost partition needs only its own parents, so no other task was disturbed."
)
