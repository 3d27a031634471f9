package conf

import (
	"cmp"
	"slices"
	"strings"
	"testing"
)

func TestSizesGoBySparksUnits(t *testing.T) {
	for text, want := range map[string]int64{"800": 800, "1b": 1, "4kb": 4096, " 10MB ": 10 << 20, "2g": 2 << 30, "-1": -1} {
		var c Conf
		if warning, err := c.Set(BroadcastThreshold.Name, text); err != nil || warning != "" {
			t.Fatalf("%q: %q, %v", text, warning, err)
		}
		if got := BroadcastThreshold.In(&c); got != want {
			t.Errorf("%q is %d bytes, want %d", text, got, want)
		}
		if again, _ := parseBytes(FormatBytes(want)); again != want {
			t.Errorf("%d is written as %s", want, FormatBytes(want))
		}
	}
}

func TestABadValueIsRefusedAndChangesNothing(t *testing.T) {
	for _, bad := range [][2]string{
		{BroadcastThreshold.Name, "1.5mb"}, {BroadcastThreshold.Name, "9999999pb"}, {ShufflePartitions.Name, "0"},
		{ShufflePartitions.Name, "many"}, {Adaptive.Name, "yes"}, {SkewFactor.Name, "-1"},
	} {
		var c Conf
		if _, err := c.Set(bad[0], bad[1]); err == nil || len(c.Names()) > 0 {
			t.Errorf("%s = %s was accepted", bad[0], bad[1])
		}
	}
}

func TestAMisspelledKeyNamesTheOneThatWasMeant(t *testing.T) {
	for typed, want := range map[string]string{
		"spark.sql.shuffle.partition":                        ShufflePartitions.Name,
		"spark.shuffle.partitions":                           ShufflePartitions.Name,
		"spark.sql.autobroadcastjointhreshold":               BroadcastThreshold.Name,
		"spark.sql.adaptive.enable":                          Adaptive.Name,
		"spark.sql.adaptive":                                 Adaptive.Name,
		"spark.sql.adaptive.skewedPartitionFactor":           SkewFactor.Name,
		"spark.sql.adaptive.skewjoin.enabled":                SkewJoin.Name,
		"spark.sql.adaptive.minPartitionSize":                MinPartitionSize.Name,
		"spark.sql.adaptive.skewedPartitionThresholdInBytes": SkewThreshold.Name,
		"spark.executor.memroy":                              "spark.executor.memory",
		"spark.sql.session.timezone":                         "spark.sql.session.timeZone",
	} {
		if warning, _ := new(Conf).Set(typed, "false"); !strings.HasSuffix(warning, "Did you mean "+want+"?") {
			t.Errorf("%s: the warning %q does not suggest %s", typed, warning, want)
		}
	}
}

func TestNoUnrelatedKeyIsSuggested(t *testing.T) {
	for name, want := range map[string]string{
		"spark.sql.broadcastTimeout":               "does not model the network.",
		"spark.executor.memoryOverhead":            "does not model memory outside the heap.",
		"spark.hadoop.fs.s3a.access.key":           "does not model disks and remote storage.",
		"spark.databricks.io.cache.enabled":        "does not model vendors' additions to Spark.",
		"spark.sql.tungsten.enabled":               "is no key of Spark's, so it has no effect.",
		"spark.some.config.option":                 "is no key of Spark's, so it has no effect.",
		"spark.sql.adaptive.skewJoin.maxSplitting": "is no key of Spark's, so it has no effect.",
	} {
		if warning, _ := new(Conf).Set(name, "1"); !strings.HasSuffix(warning, want) {
			t.Errorf("%s: got %q, want it to end in %q", name, warning, want)
		}
	}
}

func stops(c *Conf, features ...Feature) (stopped bool) {
	defer func() { stopped = recover() != nil }()
	c.Reach(features...)
	return false
}

func TestEachOfSparksKeysWorksWarnsOrStopsTheRun(t *testing.T) {
	for name, key := range sparkKeys() {
		other := map[string]string{"true": "false", "false": "true"}[key.fallback]
		var c Conf
		warning, err := c.Set(name, cmp.Or(other, "7"))
		if Lookup(name) != nil || key.scope == removed && err != nil {
			continue
		}
		if stopped := stops(&c, c.given[name].governs...); err != nil || stopped == (warning != "") {
			t.Errorf("%s: the error is %v, the warning %q, and stopping %t", name, err, warning, stopped)
		}
		if warning, _ := c.Set(name, key.fallback); warning != "" || c.given[name].governs != nil {
			t.Errorf("%s is not accepted at its default", name)
		}
	}
}

func TestTheDeclaredDefaultsAreSparks(t *testing.T) {
	undeclared := []*Entry{AppName.Entry, Master.Entry, ExecutorGPUs.Entry, TaskGPUs.Entry, WorkerMemory.Entry}
	for _, entry := range Entries() {
		key, declared := sparkKeys()[entry.Name]
		if !declared && !isPassedOn(entry.Name) && !slices.Contains(undeclared, entry) {
			t.Errorf("Spark has no key %s", entry.Name)
		}
		if key.fallback != "" && !key.isDefault(entry.Default) {
			t.Errorf("%s defaults to %q here, and to %q in Spark", entry.Name, entry.Default, key.fallback)
		}
	}
}

func TestASettingStopsOnlyWhatItGoverns(t *testing.T) {
	var c Conf
	_, _ = c.Set("spark.io.compression.codec", "zstd")
	if stops(&c, DataFrames, Jobs, ShuffledRows) || !stops(&c, CompressedShuffles) {
		t.Error("a codec governs compressed shuffles, and nothing else")
	}
	c.Unset("spark.io.compression.codec")
	if stops(&c, CompressedShuffles) {
		t.Error("an unset key still stops the run")
	}
}
