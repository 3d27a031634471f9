package wording

// For closeup/ranges/bounds.go.
const (
	WeightSoFar      Phrase = "weight so far"
	CandidateTip     Phrase = "{{.key}} weighs {{.weight}}, which makes {{.sum}}"
	InKeyOrder       Phrase = `{{count .n "candidate"}}, in key order →`
	Resampled        Phrase = `The second job gave {{count .n "key"}}, each of weight {{.weight}}.`
	CandidatesSorted Phrase = `The driver sorts the {{count .n "candidate"}} and adds up their weights: {{.total}}. Each of {{count .p "range"}} should get a step of {{.step}}.`
	StepIs           Phrase = "step = {{.total}} / {{.p}} = {{.step}}"
	PassedOver       Phrase = "The weight reaches the target of {{.target}} at {{.key}} again. That key is a bound already, and equal keys must stay together, so it is passed over."
	BoundPicked      Phrase = "At {{.key}} the weight so far, {{.sum}}, reaches the target of {{.target}}. It becomes a bound, and the target goes up a step."
	RestPicked       Phrase = `The other {{count .n "bound"}} are picked in the same way.`
	BoundsAre        Phrase = `{{count .n "bound"}} {{word .n "gives" "give"}} {{count .p "partition"}}. A bound is the largest key of its partition.`
	FewerRanges      Phrase = "That is fewer than the {{number .p}} wanted, because one key cannot be divided."
	CandidatesShown  Phrase = "The curve passes through {{number .n}} of the candidates."
	BoundsTitle      Phrase = "From weighted keys to bounds"
	BoundsHeading    Phrase = "The bounds"
)

// For closeup/ranges/pyspark.go.
const (
	PySparkSamples Phrase = `PySpark has no reservoirs. One job counted {{count .n "key"}}, and a second sampled the fraction {{.f}} of them. The driver sorts the {{number .size}} that came back.`
	SortedSample   Phrase = "The sample, sorted"
	PySparkPicks   Phrase = "Bound {{.j}} is the key at position floor({{.size}} × {{.j}} / {{.p}}) = {{.position}}, counting from 0: {{.key}}."
	PySparkBounds  Phrase = `No key has a weight, and a repeated bound stays. So there are always {{count .p "partition"}}, though some may be empty.`
	PySparkTitle   Phrase = "How PySpark's sort finds its bounds"
)

// For closeup/ranges/contrast.go.
const (
	ByRange          Phrase = "By range: keys in order, cut at the bounds"
	ByHash           Phrase = "If they were hashed: keys in no order"
	PartitionNoun    Phrase = "partition"
	RangeAgainstHash Phrase = `By range the largest partition has {{count .ranged "record"}}; hashing would give {{number .hashed}}. Only ranges keep the keys in order across partitions, and their price was the sampling.`
	ContrastTitle    Phrase = "Partition sizes: range against hash"
)

// For closeup/ranges/balance.go.
const (
	Fraction          Phrase = `The driver now knows that there are {{count .n "key"}}. A fair sample takes the fraction {{.f}} of every partition.`
	FractionName      Phrase = "f, the fraction to sample"
	Weights           Phrase = "A sampled key stands for the keys that were not sampled, so it gets a weight: its partition's count over the keys kept, or 1/f after a second sampling."
	ReservoirLine     Phrase = "k = {{number .k}}"
	WeightHeading     Phrase = "weight"
	KeyCount          Phrase = `{{count .n "key"}}`
	ReservoirSuffices Phrase = "the reservoir is enough"
	SampledAgain      Phrase = "imbalanced: sampled again"
	InputsHidden      Phrase = `{{number .n}} smaller {{word .n "partition is" "partitions are"}} not drawn.`
	BalanceTitle      Phrase = "Is each reservoir large enough?"
	Balanced          Phrase = "No partition's fair share, f × n, is above the {{number .k}} keys that its reservoir holds. So no second job is needed."
	Imbalanced        Phrase = `{{word .n "Partition"}} {{.list}} {{word .n "is" "are"}} imbalanced: a fair share of {{number .count}} keys is {{.fair}}, more than the {{number .k}} that a reservoir holds. A second job samples {{word .n "it" "them"}} again, at the fraction f.`
)

// For closeup/ranges/reservoir.go.
const (
	ReservoirOf       Phrase = "reservoir, slots 0 to {{.last}}"
	SlotName          Phrase = "slot {{.n}}"
	SlotsShown        Phrase = "The first {{number .n}} of {{number .k}} slots are drawn."
	KeyDropped        Phrase = "There is no slot {{.slot}}, so it is dropped."
	KeyTakesSlot      Phrase = "It takes slot {{.slot}}."
	KeyReplaces       Phrase = "It replaces {{.old}} there."
	KeyDraws          Phrase = "The key {{.key}} comes at position ℓ = {{.l}}, so its chance is {{.k}}/{{.l}}. The number drawn is {{.random}}, which points at slot {{.slot}}."
	Chance            Phrase = "chance k/ℓ = {{.k}}/{{.l}} = {{.share}}%"
	Keep              Phrase = "keep"
	DropIt            Phrase = "drop"
	ReservoirTitle    Phrase = "The reservoir of input partition {{.n}}"
	ReservoirFills    Phrase = "The first {{number .k}} of this partition's keys go straight into its reservoir. The task does not know how many more will come."
	ReservoirHoldsAll Phrase = `This partition has only {{count .n "key"}} for {{count .k "slot"}}, so the reservoir keeps them all and no number is drawn.`
	FirstKeysKept     Phrase = "The first k keys are all kept."
	ReservoirDone     Phrase = `After {{count .draws "draw"}}, {{number .replaced}} of which took a slot, each of the {{number .n}} keys has had the same chance, {{.k}}/{{.n}}, to be here. The count goes to the driver with them.`
	DrawsShown        Phrase = `{{number .shown}} of the {{count .all "draw"}} can be stepped through. Green keys came by a draw.`
)

// For closeup/ranges/budget.go.
const (
	SampleSize     Phrase = `To cut the keys into {{count .p "range"}} of equal size, Spark must first look at them. It aims at a sample of {{number .each}} keys for each range: {{.size}} in all.`
	SampleSizeName Phrase = "S, the sample size"
	ShareSize      Phrase = `It cannot know how the keys are spread over the {{count .m "input partition"}}, so it asks each for three times its share: a reservoir of {{number .k}}. That takes a job of its own, before any action.`
	ShareName      Phrase = "k, each input partition's reservoir"
	InputName      Phrase = "input {{.n}}"
	DotIsSlot      Phrase = "A dot is room for one key."
	InputsDrawn    Phrase = `{{number .n}} of the {{count .all "input"}} are drawn.`
	BudgetTitle    Phrase = "RangePartitioner: how many keys to sample"
	BoundsWanted   Phrase = `Wanted: {{count .n "bound"}} between {{count .p "range"}}.`
)
