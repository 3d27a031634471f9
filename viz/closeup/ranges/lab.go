package ranges

import (
	"errors"
	"slices"
	"strconv"

	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// The lab's limits keep every item readable.
const (
	maxItems = 40
	maxSlots = 12
)

// repeats are the numbers of runs after which the histogram is drawn.
var repeats = []int{1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000}

// Experiment is a reservoir of K slots, offered the items 1 to N.
type Experiment struct {
	K    int   `json:"k"`
	N    int   `json:"n"`
	Seed int64 `json:"seed"`
}

// LabReport is an experiment's pictures, and the reason for what they show.
type LabReport struct {
	Once     picture.View `json:"once"`
	Repeated picture.View `json:"repeated"`
	Proof    []string     `json:"proof"`
}

// RunLab does the experiment once in detail, and then thousands of times.
func RunLab(e Experiment) (LabReport, error) {
	switch {
	case e.K < 1 || e.K > maxSlots:
		return LabReport{}, errors.New(wording.BadK.With("k", e.K, "most", maxSlots))
	case e.N < e.K || e.N > maxItems:
		return LabReport{}, errors.New(wording.BadN.With("n", e.N, "k", e.K, "most", maxItems))
	}
	report := LabReport{Once: once(e), Repeated: repeated(e), Proof: []string{
		wording.ProofClaim.With(),
		wording.ProofBase.With("k", e.K),
		wording.ProofNew.With(),
		wording.ProofOld.With(),
		wording.ProofEnd.With("n", e.N, "k", e.K, "share", picture.Decimal(100*e.fair())),
	}}
	report.Once.ID, report.Once.Kind = picture.ID(address.Lab, 0), address.Lab
	report.Repeated.ID, report.Repeated.Kind = picture.ID(address.Lab, 1), address.Lab
	return report, nil
}

func (e Experiment) fair() float64 { return float64(e.K) / float64(e.N) }

func once(e Experiment) picture.View {
	sheet, items := picture.NewSheet(), value.Tabulated(e.N, func(i int) string { return strconv.Itoa(i + 1) })
	stream := picture.GridFor(picture.Across(sheet.Heading(0, wording.Stream.With()), 0), items)
	tank := NewTank(sheet, stream.Bottom(e.N)+14, e.K, items)
	tank.Say(sheet.Frame(wording.LabStarts.With("n", e.N, "k", e.K)), wording.StepToStart.With())
	places := make([]*picture.Slot, e.N)
	for i, item := range items {
		places[i] = sheet.Slot()
		places[i].At(0).Chip(stream.Cell(i), item, picture.Plain)
	}

	reservoir := rdd.NewReservoir[int](e.K, e.Seed)
	for i, item := range items {
		before := slices.Clone(reservoir.Items)
		offer := reservoir.Offer(i)
		var frame int
		if offer.Drawn {
			frame = tank.Draw(trace.Draw{Position: i + 1, Key: item, Random: offer.Random, Slot: offer.Slot, Kept: offer.Kept}, false)
		} else {
			frame = sheet.Frame(wording.LabFills.With("item", item, "slot", offer.Slot))
			tank.Say(frame, wording.FirstKeysKept.With())
			tank.Put(frame, offer.Slot, item, picture.Done)
		}
		dropped := i
		if offer.Kept {
			places[i].At(frame).Chip(stream.Cell(i), item, picture.Done)
			if dropped = -1; offer.Drawn {
				dropped = before[offer.Slot]
			}
		}
		if dropped >= 0 {
			places[dropped].At(frame).Text(stream.Cell(dropped).Centre(), items[dropped], picture.Code, picture.Centred, picture.Muted, picture.Struck)
		}
		sheet.Box(stream.Cell(i), picture.Active, picture.Hollow, picture.Thick).Only(frame)
	}
	return sheet.View(wording.OnceTitle.With(), tank.Bottom)
}

func repeated(e Experiment) picture.View {
	sheet := picture.NewSheet()
	chart := picture.Chart{Area: picture.Area(44, 34, 322, 220), Bars: e.N, Top: 1}
	for _, share := range []float64{0, 0.5, 1} {
		sheet.Text(picture.At(chart.Area.X-6, chart.Y(share)), picture.Decimal(100*share)+"%", picture.Ending, picture.Muted)
	}
	bars, kept, runs := sheet.Slot(), make([]int, e.N), 0
	for _, until := range repeats {
		for ; runs < until; runs++ {
			reservoir := rdd.NewReservoir[int](e.K, e.Seed+int64(runs))
			for item := range e.N {
				reservoir.Offer(item)
			}
			for _, item := range reservoir.Items {
				kept[item]++
			}
		}
		percent := func(times int) string { return picture.Decimal(100 * float64(times) / float64(runs)) }
		now := bars.At(sheet.Frame(wording.AfterRuns.With("runs", runs, "least", percent(slices.Min(kept)), "most", percent(slices.Max(kept)), "fair", picture.Decimal(100*e.fair()))))
		now.Text(picture.At(chart.Area.Centre().X, 12), wording.Runs.With("n", runs), picture.Centred, picture.Large, picture.Bold)
		for item, times := range kept {
			now.Bar(chart.Bar(item, float64(times)/float64(runs)), picture.Done, "share").Tip(wording.ItemTip.With("item", item+1, "share", percent(times)))
		}
	}
	chart.Axis(sheet.Shape, func(bar int) string { return strconv.Itoa(bar + 1) })
	chart.Levels(sheet.Shape, picture.Level{Value: e.fair(), Name: "k/n", Amount: picture.Decimal(100*e.fair()) + "%", Tone: picture.Shuffle})
	sheet.Text(picture.At(chart.Area.Centre().X, chart.Area.Bottom()+32), wording.HowOftenKept.With(), picture.Centred, picture.Muted)
	return sheet.View(wording.RepeatedTitle.With(), chart.Area.Bottom()+46)
}
