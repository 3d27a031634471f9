package app

import (
	"strings"
	"testing"
	"time"

	"shufflescope/web"
	"shufflescope/web/browsertest"
)

const longProgram = `print(sc.parallelize([1, 2, 3], 2).sum())
numbers = spark.range(0, 100_000_000_000, 1, 5_000)
print(numbers.filter("id % 7 = 0").count())
`

func TestALongRunShowsItsStage(t *testing.T) {
	page := browsertest.Open(t)
	page.Fill(".cm-content", longProgram)
	page.WaitFor(".status .progress >> Job 1, stage 1:")
	page.Wait(`document.querySelector(".status progress")?.value > 0`)
	page.Screenshot("progress")
	page.Click(".status button >> Stop")
	page.WaitFor(".status >> You stopped the run.")
}

func TestARunThatMeetsTheTimeLimitKeepsItsStepsAndOffersLess(t *testing.T) {
	config := web.DefaultConfig()
	config.Limits.Time = 3 * time.Second
	page := browsertest.NewPage(t)
	page.Visit(browsertest.NewServer(t, config).URL)
	page.WaitForRun()
	page.SetProgram(strings.Replace(longProgram, "5_000", "4", 1))
	page.WaitFor(".failure >> time limit of 3s")
	page.WaitFor(".failure button >> Take it to real Spark")
	page.StepTo("job/0/end")
	page.Screenshot("time-limit")
	page.ToEnd()
	page.Screenshot("time-limit-end")

	page.Click(".failure button >> Try 1_000_000 instead of 100_000_000_000")
	page.WaitFor(".output >> 142858")
}
