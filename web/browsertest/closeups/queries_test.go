package closeups

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// recorded is the program of a case that real Spark has run, with the setting that it ran under.
func recorded(t *testing.T, name string) string {
	text, err := os.ReadFile("../../../engine/reference/cases/sql/" + name + ".py")
	if err != nil {
		t.Fatal(err)
	}
	return `from pyspark.sql import SparkSession
spark = SparkSession.builder.config("spark.shuffle.compress", False).getOrCreate()
` + string(text)
}

// switchedOff adds a line to a recorded program that turns a rule off.
func switchedOff(key, program string) string {
	return strings.Replace(program, "getOrCreate()\n", "getOrCreate()\nspark.conf.set(\""+key+"\", False)\n", 1)
}

// without drops the line that sets a key.
func without(key, program string) string {
	lines := strings.SplitAfter(program, "\n")
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return strings.Contains(line, key) }), "")
}

// turn steps to a rule's refusal, clicks its remedy, and steps to the rule firing.
func (p pane) turn(rule, refusal, key, outcome string) {
	p.t.Helper()
	p.reach("verdict/0/"+rule, refusal)
	p.Screenshot(rule + "-refused")
	p.Click(".closeup-remedy >> " + key)
	p.WaitGone(".caption >> " + refusal)
	p.WaitFor(".cm-line >> " + key)
	p.WaitForRun()
	p.shows("verdict/0/" + rule)
	p.ToStart()
	p.reach("verdict/0/"+rule, outcome)
	p.Screenshot(rule + "-fired")
	p.playFrames()
}

func TestCoalescingIsRefusedAndThenPacks(t *testing.T) {
	p := open(t, switchedOff("spark.sql.adaptive.coalescePartitions.enabled", recorded(t, "coalesce-five-reducers-to-three")))
	p.turn("coalesce", "Not coalesced", "coalescePartitions.enabled", "Coalesced")
	p.wantVisible("task-count", "5 → 3 tasks")
	p.tour("coalesce", "saving/")
}

func TestASkewSplitIsRefusedAndThenCuts(t *testing.T) {
	p := open(t, without("skewedPartitionThresholdInBytes", recorded(t, "skew-split")))
	p.turn("skew-join", "Not split: the largest partition, 28.3 KiB, is 17× the median but under skewedPartitionThresholdInBytes = 256 MiB.", "skewedPartitionThresholdInBytes", "Split")
	if pieces, copies := len(p.visible("piece")), len(p.visible("copy")); pieces != 6 || copies != 6 {
		t.Errorf("%d pieces with %d copies of the other side, want 6", pieces, copies)
	}
	p.tour("skew", "saving/0/skew-join", "join/", "costs/")
}

func TestAJoinSwitchIsRefusedAndThenBroadcasts(t *testing.T) {
	p := open(t, recorded(t, "switch-declines-too-big"))
	p.turn("join-switch", "Not switched", "utoBroadcastJoinThreshold", "Switched to a broadcast hash join")
	p.tour("switch", "verdict/0/local-read", "join/", "why/0")
	p.CheckAccessibility()
	p.Click(picture + ` .entry[data-opens*="exchange"]`)
	p.shows("verdict/0/exchange")
	p.Click(".diagram-scene [data-id^=n-] >> BroadcastHashJoin")
	p.shows("why/0/")
}

func TestPruningIsRefusedAndThenStrikesPartitionsOut(t *testing.T) {
	p := open(t, switchedOff("spark.sql.optimizer.dynamicPartitionPruning.enabled", without("dynamicPartitionPruning", recorded(t, "pruning-dynamic"))))
	p.reach("verdict/", "not pruned dynamically")
	p.Click(".closeup-remedy")
	p.WaitFor(".cm-line >> True")
	p.WaitForRun()
	p.ToStart()
	p.tour("pruning", "pruning/")
	p.wantVisible("read", "partcol=4", "partcol=5")
}
