package say

import "shufflescope/viz/wording"

// For closeup/ranges/bounds.go.
const (
	WeightSoFar      wording.Phrase = "weight so far"
	CandidateTip     wording.Phrase = "{key} weighs {weight}, which makes {sum}"
	InKeyOrder       wording.Phrase = "{n:candidate}, in key order →"
	Resampled        wording.Phrase = "The second job gave {n:key}, each of weight {weight}."
	CandidatesSorted wording.Phrase = "The driver sorts the {n:candidate} and adds up their weights: {total}. Each of {p:range} should get a step of {step}."
	StepIs           wording.Phrase = "step = {total} / {p} = {step}"
	PassedOver       wording.Phrase = "The weight reaches the target of {target} at {key} again. That key is a bound already, and equal keys must stay together, so it is passed over."
	BoundPicked      wording.Phrase = "At {key} the weight so far, {sum}, reaches the target of {target}. It becomes a bound, and the target goes up a step."
	RestPicked       wording.Phrase = "The other {n:bound} are picked in the same way."
	BoundsAre        wording.Phrase = "{n:bound} {n?gives|give} {p:partition}. A bound is the largest key of its partition."
	FewerRanges      wording.Phrase = "That is fewer than the {p:} wanted, because one key cannot be divided."
	CandidatesShown  wording.Phrase = "The curve passes through {n:} of the candidates."
	BoundsTitle      wording.Phrase = "From weighted keys to bounds"
	BoundsHeading    wording.Phrase = "The bounds"
)

// For closeup/ranges/pyspark.go.
const (
	PySparkSamples wording.Phrase = "PySpark has no reservoirs. One job counted {n:key}, and a second sampled the fraction {f} of them. The driver sorts the {size:} that came back."
	SortedSample   wording.Phrase = "The sample, sorted"
	PySparkPicks   wording.Phrase = "Bound {j} is the key at position floor({size} × {j} / {p}) = {position}, counting from 0: {key}."
	PySparkBounds  wording.Phrase = "No key has a weight, and a repeated bound stays. So there are always {p:partition}, though some may be empty."
	PySparkTitle   wording.Phrase = "How PySpark's sort finds its bounds"
)

// For closeup/ranges/contrast.go.
const (
	ByRange          wording.Phrase = "By range: keys in order, cut at the bounds"
	ByHash           wording.Phrase = "If they were hashed: keys in no order"
	PartitionNoun    wording.Phrase = "partition"
	RangeAgainstHash wording.Phrase = "By range the largest partition has {ranged:record}; hashing would give {hashed:}. Only ranges keep the keys in order across partitions, and their price was the sampling."
	ContrastTitle    wording.Phrase = "Partition sizes: range against hash"
)

// For closeup/ranges/balance.go.
const (
	Fraction          wording.Phrase = "The driver now knows that there are {n:key}. A fair sample takes the fraction {f} of every partition."
	FractionName      wording.Phrase = "f, the fraction to sample"
	Weights           wording.Phrase = "A sampled key stands for the keys that were not sampled, so it gets a weight: its partition's count over the keys kept, or 1/f after a second sampling."
	ReservoirLine     wording.Phrase = "k = {k:}"
	WeightHeading     wording.Phrase = "weight"
	KeyCount          wording.Phrase = "{n:key}"
	ReservoirSuffices wording.Phrase = "the reservoir is enough"
	SampledAgain      wording.Phrase = "imbalanced: sampled again"
	InputsHidden      wording.Phrase = "{n:} smaller {n?partition is|partitions are} not drawn."
	BalanceTitle      wording.Phrase = "Is each reservoir large enough?"
	Balanced          wording.Phrase = "No partition's fair share, f × n, is above the {k:} keys that its reservoir holds. So no second job is needed."
	Imbalanced        wording.Phrase = "{n?Partition} {list} {n?is|are} imbalanced: a fair share of {count:} keys is {fair}, more than the {k:} that a reservoir holds. A second job samples {n?it|them} again, at the fraction f."
)

// For closeup/ranges/reservoir.go.
const (
	ReservoirOf       wording.Phrase = "reservoir, slots 0 to {last}"
	SlotName          wording.Phrase = "slot {n}"
	SlotsShown        wording.Phrase = "The first {n:} of {k:} slots are drawn."
	KeyDropped        wording.Phrase = "There is no slot {slot}, so it is dropped."
	KeyTakesSlot      wording.Phrase = "It takes slot {slot}."
	KeyReplaces       wording.Phrase = "It replaces {old} there."
	KeyDraws          wording.Phrase = "The key {key} comes at position ℓ = {l}, so its chance is {k}/{l}. The number drawn is {random}, which points at slot {slot}."
	Chance            wording.Phrase = "chance k/ℓ = {k}/{l} = {share}%"
	Keep              wording.Phrase = "keep"
	DropIt            wording.Phrase = "drop"
	ReservoirTitle    wording.Phrase = "The reservoir of input partition {n}"
	ReservoirFills    wording.Phrase = "The first {k:} of this partition's keys go straight into its reservoir. The task does not know how many more will come."
	ReservoirHoldsAll wording.Phrase = "This partition has only {n:key} for {k:slot}, so the reservoir keeps them all and no number is drawn."
	FirstKeysKept     wording.Phrase = "The first k keys are all kept."
	ReservoirDone     wording.Phrase = "After {draws:draw}, {replaced:} of which took a slot, each of the {n:} keys has had the same chance, {k}/{n}, to be here. The count goes to the driver with them."
	DrawsShown        wording.Phrase = "The first {shown:} of {all:draw} can be stepped through. Green keys came by a draw."
)

// For closeup/ranges/budget.go.
const (
	SampleSize     wording.Phrase = "To cut the keys into {p:range} of equal size, Spark must first look at them. It aims at a sample of {each:} keys for each range: {size} in all."
	SampleSizeName wording.Phrase = "S, the sample size"
	ShareSize      wording.Phrase = "It cannot know how the keys are spread over the {m:input partition}, so it asks each for three times its share: a reservoir of {k:}. That takes a job of its own, before any action."
	ShareName      wording.Phrase = "k, each input partition's reservoir"
	InputName      wording.Phrase = "input {n}"
	DotIsSlot      wording.Phrase = "A dot is room for one key."
	InputsDrawn    wording.Phrase = "{n:} of the {all:input} are drawn."
	BudgetTitle    wording.Phrase = "RangePartitioner: how many keys to sample"
	BoundsWanted   wording.Phrase = "Wanted: {n:bound} between {p:range}."
)
