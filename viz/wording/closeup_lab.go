package wording

// For closeup/ranges/lab.go.
const (
	BadK          Phrase = "k is {{.k}}. Choose a number of slots from 1 to {{.most}}."
	BadN          Phrase = "n is {{.n}}. Choose a number of items from k, which is {{.k}}, to {{.most}}."
	ProofClaim    Phrase = "Claim: after ℓ items, each of them is in the reservoir with chance k/ℓ."
	ProofBase     Phrase = "Start: after ℓ = {{.k}} items all are kept, and k/ℓ is 1."
	ProofNew      Phrase = "Step: item ℓ+1 is kept with chance k/(ℓ+1), by the rule itself."
	ProofOld      Phrase = "An earlier item is there with chance k/ℓ. It is thrown out only if the draw hits its own slot, 1 of ℓ+1. So it stays with chance k/ℓ × ℓ/(ℓ+1) = k/(ℓ+1)."
	ProofEnd      Phrase = "So after all {{.n}} items, each has the chance {{.k}}/{{.n}} = {{.share}}%, first and last alike."
	Stream        Phrase = "the stream"
	LabStarts     Phrase = `{{count .n "item"}} will come one at a time, and there is room for {{number .k}}. The reservoir is never told how many are still to come.`
	StepToStart   Phrase = "Step forward to offer the first item."
	LabFills      Phrase = "There is still room, so item {{.item}} takes slot {{.slot}} without a draw."
	OnceTitle     Phrase = "Once, step by step"
	AfterRuns     Phrase = `After {{count .runs "run"}}, the items have been kept between {{.least}}% and {{.most}}% of the time. k/n is {{.fair}}%.`
	Runs          Phrase = `{{count .n "run"}}`
	ItemTip       Phrase = "Item {{.item}}: {{.share}}%"
	HowOftenKept  Phrase = "how often each item ends in the reservoir"
	RepeatedTitle Phrase = "Again and again, with the next seeds"
)
