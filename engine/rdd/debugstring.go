package rdd

import (
	"fmt"
	"strings"

	"shufflescope/engine/value"
)

// longestDebugString stops a lineage whose shared ancestors, printed each time, double at every level.
const longestDebugString = 1 << 20

// DebugString is toDebugString: one line for each RDD, indented at each shuffle.
func (r *RDD) DebugString() string {
	r.inspectLineage()
	p := debugPrinter{level: r.storage.level}
	label, rail := partitionLabel(r)
	p.print(r, label+" ", rail, 5)
	return strings.TrimSuffix(p.text.String(), "\n")
}

// String is Spark's toString.
func (r *RDD) String() string {
	return strings.TrimPrefix(fmt.Sprintf("%s %s[%d] at %s", r.Name, r.Class, r.SparkID, r.callSite), " ")
}

type debugPrinter struct {
	text strings.Builder
	// level is the first RDD's. Spark prints it on every line.
	level string
}

// partitionLabel returns "(4)" and the " |  " that runs down from it.
func partitionLabel(r *RDD) (label, rail string) {
	label = fmt.Sprintf("(%d)", r.Partitions)
	offset := (len(label) - 1) / 2
	return label, strings.Repeat(" ", offset) + "|" + strings.Repeat(" ", len(label)-offset)
}

func (p *debugPrinter) print(r *RDD, start, prefix string, cacheIndent int) {
	if p.text.Len() > longestDebugString {
		panic(value.OverLimit("this lineage's toDebugString is longer than the limit of 1 MB").
			WithHint("Print it for an earlier RDD, or cut the lineage with localCheckpoint."))
	}
	fmt.Fprintf(&p.text, "%s%s [%s]\n", start, r, p.level)
	if cached := r.context.Scheduler.CachedPartitions(r); len(cached) > 0 {
		fmt.Fprintf(&p.text, "%s%*sCachedPartitions: %d; MemorySize: not modelled; DiskSize: 0.0 B\n", prefix, cacheIndent, "", len(cached))
	}

	for i, dependency := range r.Dependencies {
		parent := dependency.Parent()
		for parent.isStep() {
			parent = parent.Dependencies[0].Parent()
		}
		if _, isShuffle := dependency.(*ShuffleDependency); !isShuffle {
			p.print(parent, prefix, prefix, 4)
			continue
		}
		base, branch := strings.TrimSuffix(strings.TrimRight(prefix, " "), "|"), "| "
		if i == len(r.Dependencies)-1 {
			branch = "  "
		}
		label, rail := partitionLabel(parent)
		p.print(parent, base+"+-"+label+" ", base+branch+rail, 4)
	}
}

// SetCallSite names a place in Spark's own code as the one that made the RDD.
func (r *RDD) SetCallSite(site string) { r.callSite = site }
