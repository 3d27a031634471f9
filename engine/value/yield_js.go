package value

import (
	"runtime"
	"time"
)

const (
	callsBetweenSwitches = 32
	callsBetweenClocks   = 32 * callsBetweenSwitches
	workBetweenRests     = 100 * time.Millisecond
)

var (
	calls  uint
	rested time.Time
)

// Yield stands wherever a run can go on long or nest deep. In a browser nothing interrupts a goroutine, so this
// gives the watch on time and memory its turn. A switch of goroutines also empties the browser's small call stack.
func Yield() {
	if calls++; calls%callsBetweenSwitches == 0 {
		giveWay()
	}
}

func giveWay() {
	runtime.Gosched()
	if calls%callsBetweenClocks == 0 && time.Since(rested) > workBetweenRests {
		time.Sleep(time.Microsecond) // only while all of Go sleeps can a message come in, such as one that cancels
		rested = time.Now()
	}
}
