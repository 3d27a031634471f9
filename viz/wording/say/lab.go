package say

import "shufflescope/viz/wording"

// For closeup/lab/lab.go.
const (
	BadK          wording.Phrase = "k is {k}. Choose a number of slots from 1 to {most}."
	BadN          wording.Phrase = "n is {n}. Choose a number of items from k, which is {k}, to {most}."
	ProofClaim    wording.Phrase = "Claim: after ℓ items, each of them is in the reservoir with chance k/ℓ."
	ProofBase     wording.Phrase = "Start: after ℓ = {k} items all are kept, and k/ℓ is 1."
	ProofNew      wording.Phrase = "Step: item ℓ+1 is kept with chance k/(ℓ+1), by the rule itself."
	ProofOld      wording.Phrase = "An earlier item is there with chance k/ℓ. It is thrown out only if the draw hits its own slot, 1 of ℓ+1. So it stays with chance k/ℓ × ℓ/(ℓ+1) = k/(ℓ+1)."
	ProofEnd      wording.Phrase = "So after all {n} items, each has the chance {k}/{n} = {share}%, first and last alike."
	Stream        wording.Phrase = "the stream"
	LabStarts     wording.Phrase = "{n:item} will come one at a time, and there is room for {k:}. The reservoir is never told how many are still to come."
	StepToStart   wording.Phrase = "Step forward to offer the first item."
	LabFills      wording.Phrase = "There is still room, so item {item} takes slot {slot} without a draw."
	OnceTitle     wording.Phrase = "Once, step by step"
	AfterRuns     wording.Phrase = "After {runs:run}, the items have been kept between {least}% and {most}% of the time. k/n is {fair}%."
	Runs          wording.Phrase = "{n:run}"
	ItemTip       wording.Phrase = "Item {item}: {share}%"
	HowOftenKept  wording.Phrase = "how often each item ends in the reservoir"
	RepeatedTitle wording.Phrase = "Again and again, with the next seeds"
)
