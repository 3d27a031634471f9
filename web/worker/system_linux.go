package worker

import (
	"fmt"
	"os"
	"syscall"
)

// addressSlack covers threads' stacks and the holes in a heap.
const addressSlack = 384 << 20

// ownBinary still works after the file has been replaced by an upgrade, or deleted.
func ownBinary() (string, error) { return "/proc/self/exe", nil }

// capMemory stops an allocation too sudden for the watch to see. Go reserves
// much address space at start, so the cap counts from the present size.
func capMemory(budget int) {
	status, err := os.ReadFile("/proc/self/statm")
	var pages int
	if _, scanErr := fmt.Sscan(string(status), &pages); err != nil || scanErr != nil {
		return
	}
	size := uint64(pages*os.Getpagesize() + budget + addressSlack)
	_ = syscall.Setrlimit(syscall.RLIMIT_AS, &syscall.Rlimit{Cur: size, Max: size}) // refused only under a tighter cap
}
