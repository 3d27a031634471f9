//go:build linux

package main

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"shufflescope/web"
	"shufflescope/web/client"
)

var runaways = []string{"while True: pass", "x = []\nwhile True: x.append('x' * 1_000_000 + 'y')"}

// measureHogs has 20 clients send a new runaway program each second. Half of them connect anew each time, to shed their record.
func measureHogs(s server) {
	var stop atomic.Bool
	var hogs sync.WaitGroup
	for hog := range 20 {
		hogs.Go(func() {
			page := s.open()
			for round := 0; !stop.Load(); round++ {
				if hog%4 < 2 {
					page.Close()
					page = s.open()
				}
				must(0, page.Send(client.Run(fmt.Sprintf("# %d %d\n%s", hog, round, runaways[hog%2]))))
				time.Sleep(time.Second)
			}
			page.Close()
		})
	}
	var took times
	for i := range 40 {
		time.Sleep(430 * time.Millisecond)
		took = append(took, inTurn(1, func(int) {
			page := s.open()
			defer page.Close()
			answered(page, edit(i))
		})...)
	}
	stop.Store(true)
	hogs.Wait()
	report(took.percentile(100) < 2*time.Second, "within 2 s", "a newcomer's run beside 20 clients with endless loops and memory hogs: %v", took)
}

// mixed runs a share of programs that succeed, fail, or are abandoned.
func (s server) mixed(from, count int) {
	const clients = 4
	together(clients, func(c int) {
		page := s.open()
		for i := from + c; i < from+count; i += clients {
			switch {
			case i%100 == 7:
				must(0, page.Send(client.Run(fmt.Sprintf("# %d\n%s", i, runaways[i/100%2]))))
				time.Sleep(20 * time.Millisecond)
				page.Close()
				page = s.open()
			case i%10 == 0:
				answered(page, edit(i))
			case i%10 == 1:
				must(page.Ask(client.Run(fmt.Sprintf("sc.range(%d).map(lambda n: 1 // n).collect()", i))))
			case i%10 == 2:
				must(page.Ask(client.Run(fmt.Sprintf("x = (%d", i))))
			case i%10 == 3:
				answered(page, client.Run(fmt.Sprintf("spark.range(%d).selectExpr('id %% 3 AS k').groupBy('k').count().collect()", i%500+1)+fmt.Sprint(" # ", i)))
			default:
				answered(page, client.Run(fmt.Sprintf("sc.parallelize([%d, 2], 2).sum()", i)))
			}
		}
		page.Close()
	})
}

// atRest waits for the closed connections to end, and takes the least of several heaps, since one may count a run.
func (s server) atRest() (web.Health, int) {
	heaps := []int{}
	for range 5 {
		time.Sleep(400 * time.Millisecond)
		heaps = append(heaps, s.health().HeapBytes)
	}
	health := s.health()
	health.HeapBytes = slices.Min(heaps)
	return health, len(s.workers())
}

// measureSoak counts from a server whose caches are full, since they are meant to fill.
func measureSoak(s server) {
	const warmUp, runs = 2000, 10_000
	s.mixed(0, warmUp)
	before, workersBefore := s.atRest()
	start := time.Now()
	s.mixed(warmUp, runs)
	took := time.Since(start).Round(time.Second)
	after, workers := s.atRest()
	report(after.HeapBytes < before.HeapBytes/4*5 && after.Goroutines <= before.Goroutines && workers <= workersBefore, "back where they began",
		"over %d mixed runs in %v, the heap goes from %d to %d MB, goroutines from %d to %d, and workers from %d to %d",
		after.Runs-before.Runs, took, before.HeapBytes>>20, after.HeapBytes>>20, before.Goroutines, after.Goroutines, workersBefore, workers)
}
