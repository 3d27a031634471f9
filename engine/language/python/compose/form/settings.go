package form

import (
	"slices"
	"strings"

	"shufflescope/engine/conf"
)

// Hints are the strategies that a join's right side can ask for.
var Hints = []string{"broadcast", "merge", "shuffle_hash", "shuffle_replicate_nl"}

// OfferedSetting is a key of Spark SQL's that the composer can write into a program.
type OfferedSetting struct {
	Entry       *conf.Entry `json:"entry"`
	Label       string      `json:"label"`
	Suggestions []string    `json:"suggestions,omitempty"`
	// Leading marks the keys that decide the most on small data.
	Leading bool `json:"leading"`
}

// leading has values that suit small data, where those of the key's kind do not.
var leading = []OfferedSetting{
	{Label: "shuffle.partitions", Suggestions: []string{"3", "5", "8", "200"}},
	{Label: "autoBroadcastJoinThreshold", Suggestions: []string{"-1", "1kb", "10mb"}},
	{Label: "adaptive.enabled"},
	{Label: "adaptive.advisoryPartitionSizeInBytes", Suggestions: []string{"1kb", "4kb", "64mb"}},
	{Label: "adaptive.coalescePartitions.enabled"},
	{Label: "adaptive.skewJoin.enabled"},
	{Label: "adaptive.skewJoin.skewedPartitionThresholdInBytes", Suggestions: []string{"4kb", "16kb", "256mb"}},
}

// usualValues go by the kinds of keys.
var usualValues = map[string][]string{"boolean": {"true", "false"}, "bytes": {"1kb", "4kb", "1mb"}}

// Settings lists the keys that a running session can change, the leading ones first.
func Settings() []OfferedSetting {
	offered := slices.Clone(leading)
	for _, entry := range conf.Entries() {
		label, ofSQL := strings.CutPrefix(entry.Name, "spark.sql.")
		if !ofSQL || entry.Static {
			continue
		}
		at := slices.IndexFunc(leading, func(first OfferedSetting) bool { return first.Label == label })
		if at < 0 {
			at, offered = len(offered), append(offered, OfferedSetting{Label: label})
		}
		offered[at].Entry, offered[at].Leading = entry, at < len(leading)
		if offered[at].Suggestions == nil {
			offered[at].Suggestions = usualValues[string(entry.Kind)]
		}
	}
	return offered
}
