//go:build linux

// Command bench measures a built binary from outside, as its users meet it, and
// prints each figure beside its target. docs/performance.md has the method.
//
//	bench BINARY [NAME…]
//
//	commands.go  run and eventlog, on small and large inputs
//	growth.go    long loops, wide tables and large folders
//	server.go    a server of its own, on loopback
//	class.go     one person's edits, and a lecture hall
//	strain.go    endless loops, memory hogs, and a long mixed load
//	versus_spark.py  the programs beside a warm PySpark session
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"time"
)

var measurements = []struct {
	name    string
	measure func(binary string)
}{
	{"records", measureRecords},
	{"growth", measureGrowth},
	{"eventlog", measureEventLog},
	{"page", withServer(measureFirstPage)},
	{"edits", withServer(measureEdits)},
	{"lesson", withServer(measureLesson)},
	{"room", withServer(measureRoom)},
	{"class", withServer(measureClass)},
	{"hogs", withServer(measureHogs)},
	{"soak", withServer(measureSoak)},
}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: bench BINARY [records|growth|eventlog|page|edits|lesson|room|class|hogs|soak]…")
	}
	binary, chosen := must(filepath.Abs(os.Args[1])), os.Args[2:]
	for _, m := range measurements {
		if len(chosen) == 0 || slices.Contains(chosen, m.name) {
			fmt.Println(m.name)
			m.measure(binary)
		}
	}
}

// must ends the tool, since a figure is worth nothing if a step of its measurement failed.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func report(met bool, target, format string, args ...any) {
	verdict := map[bool]string{true: "met", false: "MISSED"}[met]
	fmt.Printf("  %-6s  %s (target: %s)\n", verdict, fmt.Sprintf(format, args...), target)
}

type times []time.Duration

func (t times) percentile(p int) time.Duration {
	return slices.Sorted(slices.Values(t))[(len(t)*p+99)/100-1].Round(100 * time.Microsecond)
}

func (t times) String() string {
	return fmt.Sprintf("median %v, p95 %v, slowest %v of %d", t.percentile(50), t.percentile(95), t.percentile(100), len(t))
}
